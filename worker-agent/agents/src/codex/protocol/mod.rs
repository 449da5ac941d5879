//! The app-server's messages, as far as Relay reads or sends them.
//!
//! A field or a variant that is not named here is passed over, so a newer Codex can add either.

mod account;
mod approvals;
mod items;
mod notifications;
mod requests;

pub use self::{
    account::{Account, RateLimits, Window},
    approvals::{ApprovalKind, CommandApproval, Decision, PatchApproval, ServerRequest, refusal},
    items::{
        CommandExecution, ErrorCode, ErrorInfo, InputPart, Item, Patch, PatchChange, PlanEntry,
        PlanUpdate, Status, TurnRecord,
    },
    notifications::{
        ErrorEvent, ItemEvent, Notification, ReplyDelta, Scope, TokenUsageEvent, TurnEvent,
    },
    requests::{
        ApprovalPolicy, Capabilities, ClientInfo, Feature, Hello, Initialize, InjectItems,
        InterruptTurn, ListFeatures, ListMcpServers, ListThreads, ListTurns, Listing, McpServer,
        Method, ModelMessage, OpenedThread, OwnersConfig, ReadAccount, ReadConfig, ReadRateLimits,
        ResumeThread, StartTurn, ThreadRecord, ThreadSettings,
    },
};
