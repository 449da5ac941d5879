//! The `PROMPT` argument.

use std::io::{self, Read};

use anyhow::Context;
use relay_proto::Refusal;

/// No coordinator takes a prompt of a quarter of this.
const MAX_BYTES: u64 = 4 << 20;

/// The argument itself, or standard input for `-`.
pub fn read(argument: String) -> anyhow::Result<String> {
    if argument != "-" {
        return Ok(argument);
    }
    let mut bytes = Vec::new();
    io::stdin()
        .take(MAX_BYTES + 1)
        .read_to_end(&mut bytes)
        .context("read the prompt from standard input")?;
    if bytes.len() as u64 > MAX_BYTES {
        let refusal = Refusal::invalid("the prompt on standard input is over 4 MiB");
        return Err(refusal
            .hint("Put the long part into a file of the project, and name that")
            .into());
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").trim_end_matches('\n').to_owned()),
        (_, _, true) => Err(
            Refusal::invalid("the prompt on standard input is not UTF-8 text")
                .hint("Save the file as UTF-8")
                .into(),
        ),
    }
}
