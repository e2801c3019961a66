import sys
sys.path.insert(0,'/tmp/wt-hist')
from bot.history import files
from bot.history.results import Findings
from bot.errors import Refusal
f=Findings(2016)
try: files.read(open(sys.argv[1],'rb'),'file',f)
except Refusal as e: print(e,file=sys.stderr); sys.exit(1)
f.close()
for l in sorted(f"{w!r} {n} {s.guesses} {s.hard}" for w,r in f.results.items() for n,s in r.items()): print(l)
for k,v in f.unread.items(): print('LEFT OUT',v,k.name)
