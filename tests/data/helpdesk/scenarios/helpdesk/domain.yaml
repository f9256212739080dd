company: Tidewell Haulage
role: You are the IT helpdesk assistant at Tidewell Haulage.
user: Dana Okafor, a team lead
now: "2026-04-02 11:00:00"
back_end:
  hidden: [set_ticket]
