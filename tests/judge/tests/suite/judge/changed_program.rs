//! A command whose program is written to during the test gets no verdict.
#![cfg(unix)] // The programs are shell scripts, which change themselves in mid-run.

use crate::common::*;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn call(command: &str, folder: &TempDir) -> Command {
    fs::write(folder.path().join("given.in"), "1 1 N").unwrap();
    installed(folder, &format!("test cf1110g --input given.in --time-limit 100 -- {command}"))
}

#[test]
fn a_source_that_is_edited_gets_no_verdict_whether_it_passed_or_failed() {
    for answer in ["Draw", "White"] {
        let folder = folder_with(&[("main.sh", &format!("echo {answer}; echo >> main.sh"))]);
        assert_wrong_call(call("sh main.sh", &folder), "no verdict, as main.sh has changed");
    }
}

#[test]
fn an_executable_that_is_replaced_gets_no_verdict_and_no_advice_on_chmod() {
    for (command, change) in [
        ("./a.out", "rm a.out; echo half > a.out"), // As a linker starts.
        ("./a.out", "rm a.out"),
        ("env ./a.out", "cp -p a.out same; mv same a.out"),
    ] {
        let folder = folder_with(&[]);
        write_executable(&folder.path().join("a.out"), &format!("#!/bin/sh\necho White; {change}"));
        assert_wrong_call(call(command, &folder), "a.out has changed since the start");
    }
}

#[test]
fn a_class_that_is_named_without_its_extension_is_watched_too() {
    let folder = folder_with(&[("java.sh", "echo Draw; echo >> $1.class"), ("Main.class", "")]);
    assert_wrong_call(call("sh java.sh Main", &folder), "Main.class has changed");
}

#[test]
fn a_program_may_write_to_a_log_that_its_command_names() {
    let folder = folder_with(&[("main.sh", "echo Draw; echo ran >> $1"), ("log.txt", "")]);
    assert_accepted(call("sh main.sh log.txt", &folder));
}

#[test]
fn a_script_may_make_the_program_executable() {
    let folder = folder_with(&[("p.sh", "#!/bin/sh\necho Draw")]);
    write_executable(&folder.path().join("run.sh"), "#!/bin/sh\nchmod +x $1 && exec sh $1");
    assert_accepted(call("./run.sh ./p.sh", &folder));
}

#[test]
fn an_edit_that_keeps_the_size_and_the_date_gets_no_verdict() {
    let edit = "sh p.sh; cp -p p.sh old; echo echo Drew > p.sh; touch -r old p.sh";
    let folder = folder_with(&[("run.sh", edit), ("p.sh", "echo Draw\n")]);
    assert_wrong_call(call("sh run.sh p.sh", &folder), "p.sh has changed");
}
