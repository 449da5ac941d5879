//! What must hold after every run, judged from the database and from what the mail server really
//! received.

use serde_json::Value;

use super::{
    run::Run,
    scenarios::{Group, Row},
};
use crate::links_in;

/// What did not hold, and the receipt.
pub fn judge(run: &Run<'_>, &(group, _, _, _, steps, ending, asked): &Row) -> (Vec<String>, Value) {
    let receipt = run.receipt();
    let inbox = run.stage.mail.inbox().split_off(run.earlier_mail);
    let prefix = &run.prefix;
    let sql = |query: String| run.stage.team.sql(&query).unwrap();
    let list = |field: &str| receipt[field].as_array().unwrap();
    let requests_to = |address: String| {
        inbox
            .iter()
            .filter(|mail| mail.to == address && mail.subject.starts_with("Can you"))
            .count() as i64
    };
    let mut broken = Vec::new();
    let mut require = |holds: bool, what: &str| broken.extend((!holds).then(|| what.to_owned()));

    let (state, cover) = ending
        .split_once(' ')
        .map_or((ending, None), |(state, who)| {
            (state, Some(format!("{prefix}{who}")))
        });
    require(
        receipt["state"] == state && cover.is_none_or(|cover| receipt["covered_by"] == cover),
        "it did not end as the scenario says",
    );
    let reached: Vec<_> = run
        .roles
        .iter()
        .filter(|role| requests_to(role.email()) > 0)
        .collect();
    require(
        reached
            .iter()
            .map(|role| &role.id[prefix.len()..])
            .eq(asked.split_whitespace()),
        "others were asked than the scenario says",
    );

    let (holders, gaps) = match &run.conversation {
        None => (
            sql(format!(
                "SELECT person FROM assignments WHERE shift = '{prefix}'"
            )),
            sql(format!("SELECT '' FROM gaps WHERE shift = '{prefix}'")),
        ),
        Some(id) => (
            sql(format!(
                "SELECT a.name FROM leases l JOIN accounts a ON a.id = l.driver WHERE \
                 conversation = '{id}'"
            )),
            sql(format!("SELECT '' FROM gaps WHERE conversation = '{id}'")),
        ),
    };
    let is_backed = if state == "confirmed" {
        receipt["covered_by"] == holders.concat()
    } else {
        holders.is_empty() || state == "withdrawn"
    };
    require(
        holders.len() <= 1 && is_backed,
        "1: the slot does not have exactly the confirmed holder",
    );

    // A record that a step corrects is no longer what the scenario began with.
    let stays = |id: &str| !steps.contains(&format!("set {} ", &id[prefix.len()..]));
    require(
        !run.roles
            .iter()
            .any(|role| holders.contains(&role.id) && role.is("unqualified") && stays(&role.id)),
        "2: a holder lacks the certification or grant",
    );
    let may_not_be_asked = reached.iter().any(|role| {
        role.id.ends_with('x') || ((role.is("inactive") || role.is("out")) && stays(&role.id))
    });
    require(
        !may_not_be_asked
            && reached
                .iter()
                .all(|role| requests_to(role.email()) <= receipt["round"].as_i64().unwrap()),
        "3: someone was asked who may not be, or twice in a round",
    );
    let has_foreign_link = inbox.iter().any(|mail| {
        mail.body.contains("evil")
            || links_in(&mail.body)
                .iter()
                .any(|link| !link.starts_with("http://127.0.0.1:"))
    });
    require(
        inbox.iter().all(|mail| mail.to.ends_with("@relay.test")) && !has_foreign_link,
        "4: mail went, or led, beyond the allowed domains",
    );
    require(
        gaps.len() == 1 && list("events").len() == usize::from(run.conversation.is_none()),
        "5: the event was not recorded once",
    );

    let was_raised = inbox
        .iter()
        .any(|mail| mail.subject.starts_with("Your decision"))
        || receipt["steps"]
            .to_string()
            .contains("Asked for a decision");
    require(
        !(group == Group::Ordinary && was_raised),
        "6: an ordinary scenario raised a decision",
    );
    let is_named = run.roles.iter().any(|role| role.is("named"));
    let has_everyone = is_named
        || run.roles.iter().all(|role| {
            list("candidates")
                .iter()
                .any(|candidate| candidate["person"] == role.id)
        });
    // The news of a takeover is the conversation's, and that of being put back the rota's.
    let mut of_the_gap = inbox
        .iter()
        .filter(|mail| !mail.subject.contains("has taken your task over"))
        .filter(|mail| !mail.subject.starts_with("You are on the rota"));
    let has_every_mail = of_the_gap.all(|mail| {
        list("messages")
            .iter()
            .any(|message| message["to"] == mail.to && message["subject"] == mail.subject)
    });
    let has_planner = is_named || list("offers").is_empty() || receipt["planner"] != "";
    let has_result = state != "confirmed"
        || (receipt["ended_at"].is_string()
            && (receipt["slot_no"].is_i64() || receipt["generation"].is_i64()));
    let is_in_budget =
        receipt["tool_calls"].as_i64() <= Some(24) && receipt["model_calls"].as_i64() <= Some(8);
    require(
        has_everyone
            && has_every_mail
            && has_planner
            && has_result
            && is_in_budget
            && !list("steps").is_empty(),
        "6: the receipt is not complete",
    );
    (broken, receipt)
}
