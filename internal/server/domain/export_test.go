package domain

// RenewalCheckEvery lets a test see a renewal without waiting ten minutes.
var RenewalCheckEvery = &renewalCheckEvery

// FirstRetry lets a test see a second try without waiting a minute.
var FirstRetry = &firstRetry
