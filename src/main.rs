//! The `hexwise` command.

fn main() -> std::process::ExitCode {
    hexwise::run()
}
