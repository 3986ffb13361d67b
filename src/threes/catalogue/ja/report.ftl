report-lead = { $name }：{ $lead }
report-titled = { $subject }：{ $title }
