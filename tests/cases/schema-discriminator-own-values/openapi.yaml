openapi: 3.1.0
info: {title: Samples, version: "1"}
servers: [{url: "https://api.example.test"}]
paths: {}
components:
  schemas:
    On: {type: object, required: [state, level], properties: {state: {const: true}, level: {type: integer}}}
    Dark: {type: object, required: [state], properties: {state: {const: false}}, additionalProperties: false}
    Lamp: {oneOf: [{$ref: "#/components/schemas/On"}, {$ref: "#/components/schemas/Dark"}], discriminator: {propertyName: state, mapping: {"true": "On", "false": Dark}}}
    Sms: {type: object, required: [via], properties: {via: {enum: [sms, mms]}}}
    Mail: {type: object, required: [via, to], properties: {via: {const: mail}, to: {type: string}}}
    Note: {oneOf: [{$ref: "#/components/schemas/Sms"}, {$ref: "#/components/schemas/Mail"}], discriminator: {propertyName: via}}
