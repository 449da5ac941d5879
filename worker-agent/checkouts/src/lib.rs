//! Sending a person's own threads and files to the coordinator, as that person. `relayctl` does it
//! on request, and the daemon for a tracked checkout.

pub mod client;
mod link;
mod outgoing;
mod parcel;
pub mod preview;
pub mod projects;
mod share;
mod transcript;
mod trimming;

pub use self::{
    link::Link,
    outgoing::{Outgoing, Uploaded, introduce, own_identity},
    parcel::{Parcel, Route, Standing},
    share::{Files, Live, Share},
    transcript::{Place, Shaping, Transcript},
};
