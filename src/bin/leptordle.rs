fn main() -> std::process::ExitCode {
    leptordle::run_command_line()
}
