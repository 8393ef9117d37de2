fn main() {
    leptordle::start_reader();
}
