-- A project's kept packs take the sum of its rows here. Writers only add rows, so that none waits
-- for another, and a sweep joins them.
CREATE TABLE pack_totals (
    project uuid NOT NULL,
    bytes bigint NOT NULL
);
CREATE INDEX pack_totals_by_project ON pack_totals (project);

CREATE FUNCTION count_pack() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO pack_totals
    SELECT project, bytes
    FROM (VALUES (OLD.project, OLD.discard_at, -OLD.size), (NEW.project, NEW.discard_at, NEW.size))
         pack (project, discard_at, bytes)
    WHERE project IS NOT NULL AND discard_at IS NULL;
    RETURN NULL;
END
$$;
-- This holds off every writer until the totals below are there.
CREATE TRIGGER counted AFTER INSERT OR UPDATE OR DELETE ON packs
    FOR EACH ROW EXECUTE FUNCTION count_pack();
INSERT INTO pack_totals
SELECT project, sum(size) FROM packs WHERE project IS NOT NULL AND discard_at IS NULL GROUP BY 1;

-- For the weekly cap on requests.
CREATE INDEX offers_by_recipient ON offers (recipient, made_at);

-- Checking it took a fifth of the database's time for an event. Events are only added with an update
-- of their conversation's row, and its tasks keep that row from being deleted alone.
ALTER TABLE events DROP CONSTRAINT events_conversation_fkey;
