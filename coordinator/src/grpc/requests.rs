//! Reads the fields that several requests share.

use std::str::FromStr;

use relay_proto::v1;
use relay_rules::{events::FileNotes, identity::Role, refusal::Refusal};
use relay_types::{
    InvalidInput,
    ids::{Epoch, Seq},
};
use relay_wire::{FromWire, WireEnum, required};

use crate::{checkpoints::Snapshot, conversations::Checkout};

/// An id in a field that is empty for none.
pub fn optional_id<T: FromStr<Err = InvalidInput>>(text: &str) -> Result<Option<T>, Refusal> {
    match text {
        "" => Ok(None),
        _ => Ok(Some(text.parse()?)),
    }
}

pub fn read_snapshot(wire: Option<v1::Snapshot>) -> Result<Snapshot, Refusal> {
    let wire = required(wire, "snapshot")?;
    Ok(Snapshot {
        commit: wire.commit.parse()?,
        pack: optional_id(&wire.pack_id)?,
        builds_on: optional_id(&wire.builds_on)?,
        notes: FileNotes {
            left_out: Vec::from_wire(wire.left_out)?,
            left_out_count: wire.left_out_count,
            remarks: wire.remarks,
        },
    })
}

pub fn read_checkout(wire: v1::Checkout) -> Result<Checkout, Refusal> {
    let snapshot = wire.snapshot.map(|snapshot| read_snapshot(Some(snapshot)));
    Ok(Checkout {
        commit: wire.commit.parse()?,
        snapshot: snapshot.transpose()?,
    })
}

pub fn role_or_member(number: i32) -> Result<Role, Refusal> {
    if number == i32::from(v1::Role::Unspecified) {
        return Ok(Role::Member);
    }
    Role::from_number(number).ok_or_else(|| Refusal::invalid("there is no such role"))
}

/// The place in a transcript that a cursor names. Events are numbered anew after a restore.
pub fn read_cursor(cursor: Option<v1::Cursor>, epoch: Epoch) -> Result<Seq, Refusal> {
    let cursor = cursor.unwrap_or_default();
    if !cursor.epoch.is_empty() && cursor.epoch != epoch.to_string() {
        return Err(
            Refusal::wrong_state("the cursor is from another epoch of the database")
                .hint("Read the transcript again from its start"),
        );
    }
    Ok(cursor.after_seq)
}

pub fn write_cursor(after_seq: Seq, epoch: Epoch) -> Option<v1::Cursor> {
    Some(v1::Cursor {
        after_seq,
        epoch: epoch.to_string(),
    })
}
