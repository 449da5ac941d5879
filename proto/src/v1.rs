//! The generated `relay.v1` messages, clients and servers.
#![allow(clippy::large_enum_variant, reason = "generated")]

tonic::include_proto!("relay.v1");
