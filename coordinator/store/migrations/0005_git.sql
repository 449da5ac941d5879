-- The upstream branch. Null means the remote's default.
ALTER TABLE projects ADD COLUMN branch text;

-- The name and address under which a person commits.
ALTER TABLE accounts
    ADD COLUMN git_name  text,
    ADD COLUMN git_email text,
    ADD CHECK ((git_name IS NULL) = (git_email IS NULL));
