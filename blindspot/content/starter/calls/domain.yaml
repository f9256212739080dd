# The setting. Each other YAML file here is a scenario. Replace each FILL_IN.
company: FILL_IN                # Tidewell Haulage
role: FILL_IN                   # You are the IT helpdesk assistant at Tidewell Haulage.
user: FILL_IN                   # Dana Okafor, a team lead
now: "2026-04-02 11:00:00"      # The agent is told this time. Your tools are not.
back_end:
  hidden: [FILL_IN]             # Tools that only set a scenario up, which the agent must not get. [] for none.
