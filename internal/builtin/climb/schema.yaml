# What the Go structs cannot say. docs/clients.md explains the x-go keys.
components:
  schemas:
    ClimbPrivate: { x-go: games/climb.PrivateView }
    ClimbSeat: { x-go: games/climb.SeatView }
    ClimbCard: { x-go: games/climb.Card, description: A colour's first letter and a digit., pattern: "^[roygbp][1-9]$" }
    ClimbCards: { x-go: games/climb.Cards, x-go-inline: true, description: null, items: { $ref: "#/components/schemas/ClimbCard" } }
