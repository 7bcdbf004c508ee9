-- +goose Up
-- The position in the log from which the table can be loaded. From this schema
-- on, an append in `recent` also lists its checkpoint and pictures: see addition.go.
ALTER TABLE tables ADD COLUMN checkpoint INTEGER NOT NULL DEFAULT 0;
