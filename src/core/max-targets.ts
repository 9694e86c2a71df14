// Apart from the shared fields, since cards and requests are checked before any rules load.
export const MAX_TARGETS = 100;
