//! The `PROMPT` argument.

use std::io::{self, Read};

use anyhow::Context;
use relay_proto::Refusal;

/// The argument itself, or standard input for `-`.
pub fn read(argument: String) -> anyhow::Result<String> {
    if argument != "-" {
        return Ok(argument);
    }
    let mut bytes = Vec::new();
    io::stdin()
        .read_to_end(&mut bytes)
        .context("read the prompt from standard input")?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").trim_end_matches('\n').to_owned()),
        (_, _, true) => Err(
            Refusal::invalid("the prompt on standard input is not UTF-8 text")
                .hint("Save the file as UTF-8")
                .into(),
        ),
    }
}
