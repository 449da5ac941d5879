//! The app-server's messages, as far as Relay reads or sends them.
//!
//! A field or a variant that is not named here is passed over, so a newer Codex can add either.

mod account;
mod approvals;
mod input;
mod items;
mod notifications;
mod requests;
mod settings;

pub use self::{
    account::{Account, RateLimitReading, RateLimits, Window},
    approvals::{ApprovalKind, CommandApproval, Decision, PatchApproval, ServerRequest, refusal},
    input::{
        Answers, Compaction, GoalHolder, InputPart, Question, Questions, SentPart, ThreadGoal,
        ToolOutput,
    },
    items::{
        AsideQuestion, CommandAction, CommandExecution, ErrorCode, ErrorInfo, Item, Patch,
        PatchKind, PlanEntry, PlanUpdate, Status, TurnRecord,
    },
    notifications::{
        ErrorEvent, ItemEvent, Notification, ReplyDelta, Scope, TokenUsageEvent, TurnEvent,
    },
    requests::{
        Capabilities, ClientInfo, Feature, Hello, Initialize, InjectItems, InterruptTurn,
        ListFeatures, ListHooks, ListMcpServers, ListQueue, ListSkills, ListThreads, Listing,
        McpServer, Method, ModelMessage, NameThread, OpenedThread, Place, ReadAccount, ReadConfig,
        ReadGoal, ReadRateLimits, ReadRequirements, ReadThread, ResumeIdle, ResumeThread,
        StartIdle, StartTurn, ThreadRecord, ThreadSettings,
    },
    settings::{ApprovalPolicy, OwnersConfig, Requirements},
};
