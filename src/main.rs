fn main() -> std::process::ExitCode {
    binary_runs::tool::cli::main()
}
