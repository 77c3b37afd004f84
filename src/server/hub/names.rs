//! Display names. They are plain ASCII, so that none can steer a terminal or pass for another.

use anyhow::ensure;

const LONGEST: usize = 12;
/// A guest with one of these could pass for the host.
const RESERVED: &str = "admin administrator hexwise host mod moderator operator owner root server \
                        staff sysadmin sysop system";

fn is_allowed(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_.".contains(c)
}

/// Digits and punctuation make no difference, so that `admin2` and `root.` are reserved too.
pub fn is_reserved(name: &str) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_alphabetic).collect();
    // The longest is cut short as any name is.
    let mut reserved = RESERVED.split_whitespace().map(|word| &word[..word.len().min(LONGEST)]);
    reserved.any(|word| word.eq_ignore_ascii_case(&letters))
}

/// Returns as much of an SSH user name as a name can have.
pub fn stem(user: &str) -> String {
    let allowed =
        user.chars().skip_while(|c| !c.is_ascii_alphanumeric()).filter(|&c| is_allowed(c));
    allowed.take(LONGEST).collect()
}

/// Returns the names to try for a new guest: their SSH user name, and then the same with a number.
pub fn candidates(user: &str) -> impl Iterator<Item = String> {
    let stem = Some(stem(user)).filter(|stem| !stem.is_empty() && !is_reserved(stem));
    let stem = stem.unwrap_or_else(|| "guest".to_owned());
    let suffixes = [String::new()].into_iter().chain((2u32..).map(|number| number.to_string()));
    suffixes.map(move |suffix| format!("{stem:.width$}{suffix}", width = LONGEST - suffix.len()))
}

/// Returns the name that `user` suggests, if `name` is what they get when that one is taken.
pub fn taken(user: &str, name: &str) -> Option<String> {
    const MOST_NAMESAKES: usize = 100;
    let is_numbered = candidates(user).take(MOST_NAMESAKES).skip(1).any(|it| it == name);
    Some(stem(user)).filter(|stem| is_numbered && candidates(user).next().as_ref() == Some(stem))
}

pub fn check(name: &str) -> anyhow::Result<()> {
    ensure!(
        !name.is_empty() && stem(name) == name,
        "a name has 1 to {LONGEST} ASCII letters, digits, dots, hyphens or underscores, \
         and begins with a letter or a digit"
    );
    Ok(())
}
