//! Hints about a gap, the outbox or the rota.

use relay_rules::next_step::CoverStep as Step;

pub fn hint(step: &Step) -> Option<&'static str> {
    Some(match step {
        Step::ListGaps => "The Cover page lists every search",
        Step::ShowGap(_) => "Its receipt, under Cover, says what happened",
        Step::ReadDecisionAgain(_) => "Reload the page, and read it again",
        Step::AskDriverOrTakeOver => "Ask them, or take the conversation over",
        Step::AskDriverToWithdraw => "Its driver can take the offer back",
        Step::ListMessages => "The Outbox lists every message",
        Step::SetOwnAddress => "Give your mail address on your account's page",
        Step::ListPeople => "Choose one under Rota, People",
        Step::ListShifts => "Choose one on the rota's page",
        Step::CorrectPerson { .. } => {
            "If that is out of date, correct their record under Rota, People"
        }
        Step::RaiseHeadcount { .. } => {
            "To make room, take someone off it, or raise the number of people needed"
        }
        Step::MatchColumn { .. } => {
            "Say below which of the file's columns that is, and preview again"
        }
        Step::GiveReason => "To assign them all the same, give the reason here",
        Step::ChooseDateOrder => {
            "Say in the form above how such a date is read, or write it as 2027-01-31"
        }
        Step::ShowPolicy | Step::ListIntakeSources | Step::SendIntakeToken => return None,
    })
}
