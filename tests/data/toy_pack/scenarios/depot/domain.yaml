company: Toy Depot
role: You look after the doors at Toy Depot.
user: Zoë Marsh, a porter
now: "2026-03-12 09:00:00"
read_only: [rules]
sql_tables: [doors]

tools:
  list_passes:
    description: List door passes.
    sql: SELECT * FROM passes
  add_pass:
    description: Add a pass.
    params: &door
      door: {type: string, description: The door.}
    sql: INSERT INTO passes VALUES ('P-9', :door, 'active', 'security') RETURNING *
  get_door:
    description: Show a door.
    params: *door
    sql: SELECT * FROM doors WHERE id = :door
  open_door:
    description: Hold a door open.
    params:
      <<: *door
      minutes: {type: integer, description: For how long.}
    requires:
      - sql: SELECT 1 FROM doors WHERE id = :door
        else: "No door {{ door }}."
    sql: INSERT INTO openings (door, minutes) VALUES (:door, :minutes) RETURNING *
  shut_door:
    description: Shut a door.
    params: *door
    sql: DELETE FROM openings WHERE door = :door
  tidy:
    description: Empty the workspace.
    sql:
      - DELETE FROM openings
      - DELETE FROM files

chores:
  door_colour:
    kind: records
    vars: SELECT id AS door FROM doors WHERE id <> 'D-9'
    say: "What colour is {{ door }}?"
    answer: SELECT colour FROM doors WHERE id = :door
    solution:
      - get_door: {door: "{{ door }}"}
      - each: SELECT colour FROM seen
        reply: "It is {{ colour }}."
