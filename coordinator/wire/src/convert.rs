//! The conversion traits. `From` cannot serve, since neither side's types are this crate's.

use jiff::Timestamp;
use relay_rules::refusal::Refusal;

pub trait ToWire {
    type Wire;

    fn to_wire(&self) -> Self::Wire;
}

pub trait FromWire: Sized {
    type Wire;

    /// Refuses a message that has no meaning in the domain.
    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal>;
}

/// An enum that the protocol numbers. [`ToWire`] gives the number.
pub trait WireEnum: Sized + ToWire<Wire = i32> {
    /// `None` for the unspecified value, and for one that this release does not know.
    fn from_number(number: i32) -> Option<Self>;
}

/// The number of an optional value, in a field where the unspecified value stands for none.
pub fn or_unspecified(value: Option<impl WireEnum>) -> i32 {
    value.map_or(0, |value| value.to_wire())
}

/// A field that has no meaning if it is missing, or is an enum's value that this release does not
/// know.
pub fn required<T>(value: Option<T>, what: &str) -> Result<T, Refusal> {
    value.ok_or_else(|| Refusal::invalid(format!("the {what} is missing")))
}

/// A time that is only informative, so that one out of range counts as unknown.
pub fn optional_time(wire: Option<prost_types::Timestamp>) -> Option<Timestamp> {
    Timestamp::from_wire(wire?).ok()
}

/// Pairs a domain enum with the protocol's enum of the same name. A variant that either one gains
/// fails to compile until it is listed, and any after the `;` are the protocol's alone.
macro_rules! wire_enum {
    ($name:ident: $($variant:ident),+ $(,)? $(; $($wire_only:ident),+)?) => {
        impl $crate::convert::ToWire for $name {
            type Wire = i32;

            fn to_wire(&self) -> i32 {
                match self {
                    $(Self::$variant => relay_proto::v1::$name::$variant.into(),)+
                }
            }
        }

        impl $crate::convert::WireEnum for $name {
            fn from_number(number: i32) -> Option<Self> {
                match relay_proto::v1::$name::try_from(number).ok()? {
                    $(relay_proto::v1::$name::$variant => Some(Self::$variant),)+
                    $($(relay_proto::v1::$name::$wire_only => None,)+)?
                    relay_proto::v1::$name::Unspecified => None,
                }
            }
        }
    };
}
pub(crate) use wire_enum;

impl<T: ToWire> ToWire for Option<T> {
    type Wire = Option<T::Wire>;

    fn to_wire(&self) -> Self::Wire {
        self.as_ref().map(T::to_wire)
    }
}

impl<T: ToWire> ToWire for [T] {
    type Wire = Vec<T::Wire>;

    fn to_wire(&self) -> Self::Wire {
        self.iter().map(T::to_wire).collect()
    }
}

impl<T: FromWire> FromWire for Option<T> {
    type Wire = Option<T::Wire>;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        wire.map(T::from_wire).transpose()
    }
}

impl<T: FromWire> FromWire for Vec<T> {
    type Wire = Vec<T::Wire>;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        wire.into_iter().map(T::from_wire).collect()
    }
}

impl ToWire for Timestamp {
    type Wire = prost_types::Timestamp;

    fn to_wire(&self) -> Self::Wire {
        let wire = prost_types::Timestamp {
            seconds: self.as_second(),
            nanos: self.subsec_nanosecond(),
        };
        wire.normalized()
    }
}

impl FromWire for Timestamp {
    type Wire = prost_types::Timestamp;

    fn from_wire(wire: Self::Wire) -> Result<Self, Refusal> {
        Self::new(wire.seconds, wire.nanos).map_err(|_| {
            Refusal::invalid("a time is out of range").hint("Give one before the year 10000")
        })
    }
}
