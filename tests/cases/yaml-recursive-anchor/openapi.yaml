openapi: 3.0.4
info: {title: Folders, version: "1"}
paths: {}
components:
  schemas:
    Folder: &folder
      type: object
      properties:
        name: {type: string}
        children: {type: array, items: *folder}
