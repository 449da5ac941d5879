use relay_home::{
    Home,
    doctor::{self, Scope},
};

use crate::output::Output;

pub async fn run(out: Output) -> anyhow::Result<()> {
    let findings = doctor::examine(&Home::from_environment()?, Scope::Person).await?;
    out.report(serde_json::to_value(&findings)?, findings.text())?;
    Ok(findings.verdict()?)
}
