-- For a browser: how it signed in, and the device whose link that was.
ALTER TABLE devices ADD method text, ADD parent uuid REFERENCES devices;
UPDATE devices SET method = CASE name
    WHEN 'a browser, by a link' THEN 'link'
    WHEN 'a browser, by a mailed link' THEN 'mailed_link'
    WHEN 'a browser, by single sign-on' THEN 'sso'
    WHEN 'a browser, by the demo' THEN 'demo'
END WHERE worker IS NULL;

-- What the provider calls the person. It is only shown.
ALTER TABLE sso_identities ADD label text;

CREATE INDEX offers_by_conversation ON offers (conversation, ordinal);

-- How far each conversation has been indexed for search. Readers and a job add the rows, so writing an event costs
-- nothing more.
CREATE TABLE search_marks (
    conversation uuid PRIMARY KEY REFERENCES conversations,
    seq          bigint NOT NULL
);

CREATE TABLE search_entries (
    conversation uuid NOT NULL REFERENCES conversations,
    source       text NOT NULL,
    -- Null for the title and the changed files, which are replaced as they change.
    seq          bigint,
    text         text NOT NULL,
    words        tsvector NOT NULL
);
CREATE INDEX search_entries_by_conversation ON search_entries (conversation, seq);
CREATE INDEX search_entries_by_word ON search_entries USING gin (words);
