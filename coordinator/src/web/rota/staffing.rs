//! What the buttons that change who is on a shift do.

use relay_rules::{cover::intake::Cancellation, roster::RosterEdit};

use super::{shift_parts::address, tabs::apply};
use crate::web::{
    request::Visitor,
    response::{PageResult, redirect, redirect_saved},
};

pub async fn cancel(visitor: Visitor) -> PageResult {
    let cancellation = Cancellation {
        shift: visitor.get("shift"),
        person: visitor.get("person"),
        note: visitor.get("note"),
        event_id: String::new(),
    };
    let outcome = visitor
        .app
        .intake
        .cancel(&visitor.caller, cancellation)
        .await?;
    redirect(&format!("/gaps/{}", outcome.gap))
}

pub async fn assign(visitor: Visitor) -> PageResult {
    let shift = visitor.get("shift");
    let staffing = &visitor.app.staffing;
    staffing
        .assign(
            &visitor.caller,
            &shift,
            &visitor.get("person"),
            &visitor.get("despite"),
        )
        .await?;
    redirect_saved(&address(&shift))
}

pub async fn take_off(visitor: Visitor) -> PageResult {
    let shift = visitor.get("shift");
    apply(
        &visitor,
        RosterEdit::TakeOff {
            shift: &shift,
            person: &visitor.get("person"),
        },
        &address(&shift),
    )
    .await
}

pub async fn find_cover(visitor: Visitor) -> PageResult {
    let shift = visitor.get("shift");
    match visitor
        .app
        .staffing
        .find_cover(&visitor.caller, &shift)
        .await?[..]
    {
        [only] => redirect(&format!("/gaps/{only}")),
        _ => redirect(&address(&shift)),
    }
}
