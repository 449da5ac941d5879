//! The JSON form of protocol messages, as `--json` and `.relay/history/` show them.
//!
//! Fields keep their protocol names, enums are lower-case words, times are RFC 3339, numbers are
//! numbers, and whatever is unset is null. The chosen member of a `oneof` is named under the
//! oneof's name, with its fields beside it.

use std::sync::LazyLock;

use anyhow::Context;
use prost_reflect::{
    DescriptorPool, DynamicMessage, EnumDescriptor, Kind, ReflectMessage, Value as Field,
};
use serde_json::{Map, Value};

/// The encoded `FileDescriptorSet` of `relay.v1`.
pub const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

pub(crate) static POOL: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(DESCRIPTORS).unwrap_or_default());

pub fn to_json<M: prost::Name>(message: &M) -> anyhow::Result<Value> {
    let descriptor = POOL
        .get_message_by_name(&M::full_name())
        .with_context(|| format!("describe {}", M::NAME))?;
    Ok(object(&DynamicMessage::decode(
        descriptor,
        message.encode_to_vec().as_slice(),
    )?))
}

fn object(message: &DynamicMessage) -> Value {
    let descriptor = message.descriptor();
    if descriptor.full_name() == "google.protobuf.Timestamp" {
        return message
            .transcode_to::<prost_types::Timestamp>()
            .map_or(Value::Null, |time| time.to_string().into());
    }
    let mut map = Map::new();
    for field in descriptor.fields() {
        let is_set = !field.supports_presence() || message.has_field(&field);
        let value = if is_set {
            value(&message.get_field(&field), &field.kind())
        } else {
            Value::Null
        };
        match (
            field
                .containing_oneof()
                .filter(|oneof| !oneof.is_synthetic()),
            value,
        ) {
            (None, value) => drop(map.insert(field.name().to_owned(), value)),
            (Some(oneof), Value::Object(member)) => {
                map.insert(oneof.name().to_owned(), field.name().into());
                map.extend(member);
            }
            (Some(oneof), _) => drop(map.entry(oneof.name()).or_insert_with(|| "unknown".into())),
        }
    }
    Value::Object(map)
}

fn value(field: &Field, kind: &Kind) -> Value {
    match field {
        Field::Bool(flag) => (*flag).into(),
        Field::I32(number) => (*number).into(),
        Field::I64(number) => (*number).into(),
        Field::U32(number) => (*number).into(),
        Field::U64(number) => (*number).into(),
        Field::F32(number) => (*number).into(),
        Field::F64(number) => (*number).into(),
        Field::String(text) => text.as_str().into(),
        Field::Bytes(bytes) => hex::encode(bytes).into(),
        Field::EnumNumber(0) | Field::Map(_) => Value::Null,
        Field::EnumNumber(number) => kind
            .as_enum()
            .and_then(|all| word(all, *number))
            .unwrap_or("unknown".into())
            .into(),
        Field::Message(message) => object(message),
        Field::List(items) => items.iter().map(|item| value(item, kind)).collect(),
    }
}

fn word(all: &EnumDescriptor, number: i32) -> Option<String> {
    let zero = all.default_value();
    Some(
        all.get_value(number)?
            .name()
            .strip_prefix(zero.name().strip_suffix("UNSPECIFIED")?)?
            .to_lowercase(),
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::v1;

    #[test]
    fn an_event_is_one_flat_object() {
        let changed = v1::StateChanged {
            state: v1::TaskState::HandoffPending.into(),
            reason: 999,
            ..Default::default()
        };
        let event = v1::Event {
            seq: 7,
            at: Some(prost_types::Timestamp {
                seconds: 60,
                nanos: 0,
            }),
            kind: Some(v1::event::Kind::StateChanged(changed)),
            ..Default::default()
        };
        assert_eq!(
            to_json(&event).unwrap(),
            json!({"seq": 7, "at": "1970-01-01T00:01:00Z", "task": 0, "generation": 0, "kind": "state_changed",
                   "state": "handoff_pending", "reason": "unknown", "detail": "", "resets_at": null, "driver": "", "by": null})
        );
    }

    #[test]
    fn no_kind_of_event_hides_a_field_of_the_event() {
        let event = POOL.get_message_by_name("relay.v1.Event").unwrap();
        for member in event.oneofs().next().unwrap().fields() {
            for name in ["seq", "at", "task", "kind"] {
                assert!(
                    member
                        .kind()
                        .as_message()
                        .unwrap()
                        .get_field_by_name(name)
                        .is_none(),
                    "{}",
                    member.name()
                );
            }
        }
    }
}
