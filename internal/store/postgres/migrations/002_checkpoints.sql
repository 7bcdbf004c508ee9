-- +goose Up
-- While this waits for its lock, behind pg_dump for one, every running node waits too.
SET LOCAL lock_timeout = '3s';

ALTER TABLE tables
    -- The position in the log from which the table can be loaded.
    ADD COLUMN checkpoint bigint NOT NULL DEFAULT 0,
    -- A copy of fence, set once the log has lines that the first release cannot
    -- read. That release raises fence alone, so it cannot open such a table.
    ADD COLUMN fence_copy bigint,
    ADD CONSTRAINT this_table_needs_a_newer_sobremesa CHECK (fence_copy = fence) NOT VALID;
