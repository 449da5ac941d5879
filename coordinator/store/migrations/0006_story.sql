-- A context reads the newest events of a few kinds. The two kinds that are left out are the most
-- numerous, and no context reads them by kind.
CREATE INDEX events_by_kind ON events (conversation, kind, seq)
    WHERE kind NOT IN ('reply_piece', 'command_started');

-- That index now finds what these pointed at.
DELETE FROM landmarks WHERE topic IN ('plan', 'reply', 'last_command');
