# The mail providers that init knows. Each key is a field of Provider, in mail_providers.py.
- domains: [gmail.com, googlemail.com]
  imap: imap.gmail.com
  smtp: smtp.gmail.com
- domains: [fastmail.com, fastmail.fm]
  imap: imap.fastmail.com
  smtp: smtp.fastmail.com
- domains: [icloud.com, me.com, mac.com]
  imap: imap.mail.me.com
  smtp: smtp.mail.me.com:587
- domains: [yahoo.com, yahoo.co.uk, ymail.com]
  imap: imap.mail.yahoo.com
  smtp: smtp.mail.yahoo.com
- domains: [outlook.com, hotmail.com, hotmail.co.uk, live.com, live.co.uk]
  imap: outlook.office365.com
  smtp: smtp-mail.outlook.com:587
  advice: Microsoft takes no password, only OAuth. Set that up as docs/gm/mailbox.md describes.
  takes_password: false
