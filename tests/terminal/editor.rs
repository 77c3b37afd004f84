//! The editor and the file that `--output` names.

use super::*;

#[test]
fn a_pack_is_edited_in_place_and_its_draft_opens_again() {
    let home = Home::new();
    let rest = format!(" # The first\r\n{HIVE_4}\r\n");
    let path = home.write("pack.txt", &format!("{KAI_3}{rest}")).0.path().join("pack.txt");
    let (pack, written) = (path.to_str().unwrap(), || std::fs::read_to_string(&path).unwrap());
    assert_eq!(home.start(&["edit", pack, "--output", pack]).send("q").exit_code(), 0);
    assert_eq!(written(), format!("{KAI_3}{rest}"));

    let draft = "draft:hexakai:3:00...1...";
    assert_eq!(home.start(&["edit", pack, "--output", pack]).send("0q").exit_code(), 0);
    assert_eq!(written(), format!("{draft}{rest}"));
    for args in [&["edit", pack][..], &["edit", draft], &["play", draft], &["resume"]] {
        assert_eq!(home.start(args).sees("Hexakai 3 draft").send("q").exit_code(), 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_on_a_full_disk_ends_with_the_line_and_exit_2() {
    let home = Home::new();
    let mut terminal = home.start(&["edit", "hexakai", "--size", "3", "--output", "/dev/full"]);
    terminal.send("0").sees("Warning: cannot write").send("q").sees("hexakai:3:0........");
    assert_eq!(terminal.exit_code(), 2);
}
