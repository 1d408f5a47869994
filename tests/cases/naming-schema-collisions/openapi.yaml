openapi: 3.0.4
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    pet: {enum: [0]}
    Pet: {enum: [1]}
    PET: {enum: [2]}
    pet_: {enum: [3]}
    PetInput: {enum: [4]}
    1st: {enum: [5]}
    default: {enum: [6]}
    Array: {enum: [7]}
    Schemas: {enum: [8]}
    Reply: {enum: [9]}
    Bytes: {enum: [10]}
    Auth: {enum: [11]}
    string: {enum: [12]}
    __proto__: {enum: [13]}
    a.b: {enum: [14]}
    a-b: {enum: [15]}
    Uint8Array: {enum: [16]}
    Symbol: {enum: [17]}
