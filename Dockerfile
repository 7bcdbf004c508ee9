FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -o /out/sobremesa \
    -ldflags "-s -w -X github.com/sobremesa-games/sobremesa/internal/cli/version.stamped=$VERSION" ./cmd/sobremesa \
    && mkdir /out/data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/sobremesa /usr/local/bin/sobremesa
COPY --from=build --chown=65532:65532 /out/data /data
COPY LICENSE CREDITS.md /usr/share/doc/sobremesa/
ENV SOBREMESA_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/sobremesa"]
CMD ["serve"]
