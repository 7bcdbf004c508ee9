// Package chouette plays Cul de chouette, the game of three dice and shouting.
//
// [Score] is the short form, or kata, as one pure function: dice and shouts in,
// points out. [Game] is the whole game under the [Kata], [Classic], [Tavern] or
// [Banquet] rules, with its duels, challenges and follow-ups.
//
// Every throw is followed by a race, in which anybody may shout. A Game keeps no
// clock: gather the shouts with their reaction times and hand them to
// [Game.Settle], even if there are none. A refused move changes nothing, and its
// error has a stable code that [game.Code] reads.
//
// [Definition] puts the same rules, with bots, behind the contract of package game.
package chouette
