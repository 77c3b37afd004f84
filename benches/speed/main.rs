//! The project's speed figures. `cargo bench -- NAME...` runs only the parts named.

mod deals;
mod lab;
mod searches;
mod terminal;

fn main() {
    let parts: [(&str, fn()); 4] = [
        ("deals", deals::run),
        ("terminal", terminal::run),
        ("searches", searches::run),
        ("lab", lab::run),
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            run();
        }
    }
}
