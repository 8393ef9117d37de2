fn main() {
    leptordle::mount_page();
}
