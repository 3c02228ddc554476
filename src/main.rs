//! The `opinio` command.

fn main() -> std::process::ExitCode {
    opinio::cli::main()
}
