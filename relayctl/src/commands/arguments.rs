//! Arguments that several commands take.

use relay_proto::v1;

/// Where a stopped task should go on.
#[derive(clap::Args)]
pub struct Place {
    /// The worker of yours to run it on
    #[arg(long, value_name = "NAME")]
    pub worker: Option<String>,
    /// Go on without the files that a failed checkpoint left on another worker
    #[arg(long)]
    pub from_last_checkpoint: bool,
    /// Use this check in the conversation from now on. An empty one goes back to the project's
    #[arg(long, value_name = "CMD")]
    pub check: Option<String>,
}

pub fn setting(text: &str) -> Result<v1::Setting, &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok(v1::Setting {
        name: name.to_owned(),
        value: value.to_owned(),
    })
}
