//! The app-server's messages, as far as Relay reads or sends them.
//!
//! A field or a variant that is not named here is passed over, so a newer Codex can add either.

mod account;
mod approvals;
mod input;
mod items;
mod notifications;
mod requests;

pub use self::{
    account::{Account, RateLimits, Window},
    approvals::{ApprovalKind, CommandApproval, Decision, PatchApproval, ServerRequest, refusal},
    input::{
        Answers, Compaction, GoalHolder, InputPart, Question, Questions, SentPart, ThreadGoal,
        ToolOutput,
    },
    items::{
        CommandAction, CommandExecution, ErrorCode, ErrorInfo, Item, Patch, PatchKind, PlanEntry,
        PlanUpdate, Status, TurnRecord,
    },
    notifications::{
        ErrorEvent, ItemEvent, Notification, ReplyDelta, Scope, TokenUsageEvent, TurnEvent,
    },
    requests::{
        ApprovalPolicy, Capabilities, ClientInfo, Feature, Hello, Initialize, InjectItems,
        InterruptTurn, ListFeatures, ListMcpServers, ListQueue, ListThreads, Listing, McpServer,
        Method, ModelMessage, NameThread, OpenedThread, OwnersConfig, ReadAccount, ReadConfig,
        ReadGoal, ReadRateLimits, ReadThread, ResumeIdle, ResumeThread, StartIdle, StartTurn,
        ThreadRecord, ThreadSettings,
    },
};
