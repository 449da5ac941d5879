use relay_worker::{doctor::Findings, home::Home};

use crate::output::Output;

pub async fn run(out: Output) -> anyhow::Result<()> {
    let findings = Findings::gather(&Home::from_environment()?, true).await?;
    out.report(serde_json::to_value(&findings)?, findings.text())?;
    Ok(findings.verdict()?)
}
