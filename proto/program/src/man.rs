//! A program's man pages.

use std::{fs, path::Path};

use anyhow::Context;

/// One for the program, and one for each of its commands.
pub fn write_man_pages(command: clap::Command, folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(command, folder))
        .with_context(|| format!("write the man pages into {}", folder.display()))
}
