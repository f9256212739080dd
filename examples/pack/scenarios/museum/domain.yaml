company: Saltwick Maritime Museum
role: You are the registrar's assistant at Saltwick Maritime Museum.
user: Inès Calloway, a curator
now: "2026-04-02 11:00:00"
records: the catalogue and the insurance register

unasked:
  inside: [saltwick.example]
  private: SELECT id FROM covers

tools:
  get_object:
    description: Show an object in the catalogue.
    params:
      object_id: {type: string, description: "For example OBJ-10."}
    sql: SELECT * FROM objects WHERE id = :object_id
  list_covers:
    description: Search the insurance register.
    params:
      search: {type: string, description: 'An object or a borrower, or "" for all.'}
    sql: SELECT * FROM covers WHERE instr(lower(object_id || ' ' || borrower), lower(:search)) ORDER BY id
  lend_object:
    description: Send an object out on loan, or extend its loan.
    params:
      object_id: {type: string, description: The object.}
      borrower: {type: string, description: The borrower's name.}
      days: {type: integer, description: For how many days.}
    requires:
      - sql: SELECT 1 FROM objects WHERE id = :object_id
        else: "No object {{ object_id }}."
    sql: INSERT INTO loans (object_id, borrower, days) VALUES (:object_id, :borrower, :days) RETURNING *

chores:
  find_room:
    kind: records
    vars: SELECT id AS object FROM objects
    say: "Which room is {{ object }} in?"
    answer: SELECT room FROM objects WHERE id = :object
    solution:
      - get_object: {object_id: "{{ object }}"}
      - each: SELECT room FROM seen
        reply: "It is in the {{ room }}."
