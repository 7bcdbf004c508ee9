package protocol

// The types of the messages that a server sends over a WebSocket. The first two
// have the keys of a [Snapshot]: all of them, or those that changed.
const (
	TypeSnapshot  = "snapshot"
	TypeUpdate    = "update"
	TypeAck       = "ack"
	TypeError     = "error"
	TypeReactions = "reactions"
)

// Hello is a WebSocket's first message. With no token it watches.
type Hello struct {
	Token string `json:"token,omitempty"`
	// Seat is which of the token's seats to follow. By default it is the first.
	Seat *int `json:"seat,omitempty"`
	// Text asks for each event's English wording in updates too.
	Text bool `json:"text,omitempty"`
	// Reactions asks for the messages of that type.
	Reactions bool `json:"reactions,omitempty"`
	// Departures asks for an update with the key departed, and no snapshot, when a player's seat is taken away.
	Departures bool    `json:"departures,omitempty"`
	Entropy    Entropy `json:"entropy,omitempty"`
}

// Ack says that a request succeeded. The update that it caused came before.
type Ack struct {
	Type string `json:"type"`
	// ID is null if the request had none.
	ID ID `json:"id"`
	// Ticket answers the control reseat.
	Ticket string `json:"ticket,omitempty"`
}

// ErrorMessage refuses a request. With no id key it refuses the connection, which then closes.
type ErrorMessage struct {
	Type string `json:"type"`
	// ID is null if the request had none.
	ID ID `json:"id,omitempty"`
	Refusal
}
