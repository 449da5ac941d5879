//! The columns of the three files, and the headings under which people keep them.

/// What a heading may be said to mean, instead of a column.
pub const IGNORE: &str = "ignore";

/// Words of a form's question that do not say what it asks for.
const FILLERS: [&str; 13] = [
    "what", "when", "which", "is", "s", "are", "do", "you", "your", "the", "please", "enter",
    "have",
];

#[derive(Debug)]
pub struct Column {
    pub name: &'static str,
    /// For people.
    pub label: &'static str,
    /// Other headings, in lower case and with no spaces inside one.
    aliases: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    /// The file's own name, such as `people`.
    pub kind: &'static str,
    pub all: &'static [Column],
    /// So many of them are a record's cells. The rest are other ways to give those.
    pub stored: usize,
    /// A header needs one column of each group.
    pub required: &'static [&'static [&'static str]],
}

const fn column(name: &'static str, label: &'static str, aliases: &'static str) -> Column {
    Column {
        name,
        label,
        aliases,
    }
}

const EMAIL: Column = column("email", "Mail address", "mail emailaddress");
const OPTED_IN: Column = column(
    "opted_in",
    "May be asked to cover",
    "optin consent oktocontact mayweask",
);
const QUIET_HOURS: Column = column("quiet_hours", "Quiet hours", "donotdisturb");
const CAP: Column = column(
    "max_requests_per_week",
    "Most requests a week",
    "requestsperweek",
);
const TIME_ZONE: Column = column("timezone", "Time zone", "tz");
/// Notes may go to a model's provider, so no other column is taken for them unasked.
const NOTES: Column = column("notes", "Notes", "note");
const DATE: Column = column("date", "Date", "day shiftdate startdate");
const START: Column = column(
    "starts_at",
    "Start",
    "starts starttime startsat startat begin begins from shiftstart",
);

pub const PEOPLE: Columns = Columns {
    kind: "people",
    all: &[
        column(
            "id",
            "Your own code for it",
            "personid volunteerid memberid",
        ),
        column("name", "Name", "fullname volunteer volunteername person"),
        EMAIL,
        column("active", "Active", "isactive"),
        OPTED_IN,
        column(
            "certifications",
            "Certifications",
            "certification certificates qualifications training skills",
        ),
        column(
            "availability",
            "Availability",
            "available availabletimes daysavailable canhelp free",
        ),
        QUIET_HOURS,
        CAP,
        NOTES,
        TIME_ZONE,
        column("account", "Account (software teams only)", ""),
        column(
            "phone",
            "Phone",
            "phonenumber telephone tel mobile mobilenumber mobilephone cell cellphone",
        ),
        column("first_name", "First name", "givenname forename first"),
        column("last_name", "Last name", "surname familyname last"),
    ],
    stored: 13,
    required: &[&["name", "first_name"]],
};

pub const SHIFTS: Columns = Columns {
    kind: "shifts",
    all: &[
        column("id", "Your own code for it", "shiftid"),
        column(
            "title",
            "Title",
            "shift shiftname name job jobname jobtitle role task activity session event subject",
        ),
        START,
        column(
            "ends_at",
            "End",
            "ends endtime endat finish finishtime to until shiftend",
        ),
        column("location", "Place", "where venue site room locationname"),
        column(
            "required_certification",
            "Certification needed",
            "certification requires qualification training",
        ),
        column(
            "headcount",
            "People needed",
            "capacity needed volunteersneeded spots slots places howmany",
        ),
        NOTES,
        column("project", "Project (software teams only)", ""),
        DATE,
        column("end_date", "End date", ""),
        column("time", "Start and end", "times hours"),
    ],
    stored: 9,
    required: &[&["title"], &["starts_at", "time"], &["ends_at", "time"]],
};

pub const ASSIGNMENTS: Columns = Columns {
    kind: "assignments",
    all: &[
        column(
            "shift_id",
            "Shift",
            "title shiftname shifttitle job jobname role task activity session",
        ),
        column(
            "person_id",
            "Person",
            "name fullname volunteer volunteername volunteerid who assignedto names people \
             volunteers",
        ),
        column("slot_no", "Number on the shift", "slot"),
        DATE,
        START,
        EMAIL,
    ],
    stored: 3,
    required: &[&["shift_id", "date", "starts_at"], &["person_id", "email"]],
};

pub const PREFERENCES: Columns = Columns {
    kind: "preferences",
    all: &[EMAIL, OPTED_IN, QUIET_HOURS, CAP, TIME_ZONE],
    stored: 5,
    required: &[],
};

impl Columns {
    pub fn stored_names(self) -> Vec<&'static str> {
        self.all[..self.stored]
            .iter()
            .map(|column| column.name)
            .collect()
    }

    /// The column of this very name, whatever the case and the spaces.
    pub fn named(self, heading: &str) -> Option<usize> {
        let wanted = words(heading).concat();
        self.all
            .iter()
            .position(|column| column.name.replace('_', "") == wanted)
    }

    /// The column that people would mean by this heading.
    pub fn meant_by(self, heading: &str) -> Option<usize> {
        let heading = heading.split('(').next().unwrap_or_default();
        let mut words = words(heading);
        words.retain(|word| !FILLERS.contains(&word.as_str()));
        let wanted = words.concat();
        let is_meant = |column: &Column| {
            column.label.replace(' ', "").eq_ignore_ascii_case(&wanted)
                || column
                    .aliases
                    .split_whitespace()
                    .any(|alias| alias == wanted)
        };
        self.named(&wanted)
            .or_else(|| self.all.iter().position(is_meant))
    }

    /// The first group of required columns of which `has` finds none.
    pub fn lacking(self, has: impl Fn(usize) -> bool) -> Option<&'static Column> {
        let is_there = |name: &&str| self.named(name).is_some_and(&has);
        let group = self
            .required
            .iter()
            .find(|group| !group.iter().any(is_there))?;
        self.all.get(self.named(group[0])?)
    }
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.map(str::to_lowercase).collect()
}
