-- The images of prompts. An event holds only an image's id, which is the SHA-256 of its bytes.
CREATE TABLE images (
    project    uuid NOT NULL REFERENCES projects,
    id         text NOT NULL,
    media_type text NOT NULL,
    size       bigint NOT NULL,
    bytes      bytea NOT NULL,
    -- Set until a prompt names it.
    discard_at timestamptz,
    PRIMARY KEY (project, id)
);
CREATE INDEX images_to_discard ON images (discard_at) WHERE discard_at IS NOT NULL;
-- Images are compressed already.
ALTER TABLE images ALTER COLUMN bytes SET STORAGE EXTERNAL;
