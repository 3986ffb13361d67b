# What every report may need.

# A player, and the sentence that sums up their game.
report-lead = { $name }: { $lead }
report-titled = { $subject }: { $title }
