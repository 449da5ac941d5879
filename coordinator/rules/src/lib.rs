//! What is allowed and what follows, as functions of state, input and `now`. Nothing here does I/O
//! or knows the protocol.

pub mod console;
pub mod context;
pub mod conversations;
pub mod cover;
pub mod derived_id;
pub mod erasure;
pub mod event_index;
pub mod events;
pub mod identity;
pub mod images;
pub mod input;
pub mod next_step;
pub mod refusal;
pub mod review;
pub mod roster;
pub mod search;
pub mod timeline;
