var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?g.call(arguments,2):n),b(e,o,r,i,null)}function b(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function x(e){return e.children}function S(e,t){this.props=e,this.context=t,this.__g=0}function C(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&C(e.__,e.__i+1)}function w(t){(8&t.__g||(t.__g|=8,r.push(t),a++))&&i==e.debounceRendering||((i=e.debounceRendering)||queueMicrotask)(T)}function T(){try{for(var t,n,s,c,l,u,f,p=1;r.length;)if(e.__k&&e.__k(),r.length>p&&r.sort(o),t=r.shift(),p=r.length,t&&8&t.__g&&(l=t.__P)&&(c=(n=t.__v).__e,u=[],f=[],(s=_({constructor:d},n)).__v=n.__v+1,e.vnode&&e.vnode(s),oe(l,s,n,t.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||C(n),32&n.__u,f),s.__v=n.__v,s.__.__k[s.__i]=s,le(u,s,f),n.__=n.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(a=r.length)&&(i||queueMicrotask)(T)}}function ee(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=E(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=oe(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&de(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=te(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function E(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,y=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=b(null,o):h(o)?o=S[a]=b(x,{children:o}):o.constructor===d&&o.__b?o=S[a]=b(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=ne(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,y=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(y){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=C(s)),fe(s,s));return r}function te(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=te(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=C(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function ne(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function re(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ie(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||re(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||re(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=ae(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function ae(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[s]==null)n[s]=l++;else if(n[s]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function oe(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,b,w,T,E,te,ne,re,ie,ae,oe,le,de,me,D=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=se(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof D==`function`){h=s.length;try{if(T=n.props,E=(f=D.prototype)&&f.render,te=(f=D.contextType)&&i[f.__c],ne=f?te?te.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(E?n.__c=g=new D(T,ne):(n.__c=g=new S(T,ne),g.constructor=D,g.render=pe),te&&te.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),E&&(g.__s||(g.__s=g.state),D.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,D.getDerivedStateFromProps(T,g.__s)))),y=g.props,b=g.state,g.__v=n,r.__c){if(T!==y&&E&&!D.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(T,ne),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(T,g.__s,ne)){n.__v!=r.__v&&(g.props=T,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=C(r);break e}g.componentWillUpdate&&g.componentWillUpdate(T,g.__s,ne),E&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,b,w)})}else E&&!D.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),E&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=ne,g.props=T,g.__P=t,g.__g&=-5,re=e.__r,ie=E?1:25;do g.__g&=-9,re&&re(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--ie);E&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),E&&r.__c&&g.getSnapshotBeforeUpdate&&(w=g.getSnapshotBeforeUpdate(y,b)),ae=f&&f.type===x&&f.key==null?f.props.children:f,T.__P&&(f=c,a=(t=T.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&fe(e,e)}),r.__k=null),c=r.__k&&C(r,0)),c=ee(t,ae,n,r,i,a,o,s,c,l,u),T.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(de=o.indexOf(c||void 0))||(de=o.length);(me=o[de-1])&&me.nodeType==8;)de--;for(;de<o.length;de++)if(me=o[de]){if(o[de]=null,oe){if(me==le)break}else{if(me.nodeType!=8)break;me.data.startsWith(`$s`)&&(le=se(oe=me))}}}if(!oe){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;oe=c}(f=se(oe=n.__c.__z||(n.__c.__z=oe)))?(n.__e=oe,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||ce(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=ue(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function se(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function ce(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ce))}function le(t,n,r){for(var i=0;i<r.length;)de(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function ue(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,x,S,w=r.props||f,T=n.props,E=n.type;if(E==`svg`?a=`http://www.w3.org/2000/svg`:E==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(E?y.localName==E:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!E)return S.createTextNode(T);t=S.createElementNS(a,E,T.is?T:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(E){if(u=E==`template`&&t.content||t,o=E==`textarea`&&T.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(w={},d=0;d<t.attributes.length;d++)w[(y=t.attributes[d]).name]=y.value;for(d in w)y=w[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in T||d==`value`&&`defaultValue`in T||d==`checked`&&`defaultChecked`in T||ie(t,d,null,y,a);for(d in T)y=T[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?x=y:c&&typeof y!=`function`||w[d]===y||ie(t,d,y,w[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(E==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(E))&&(a=`http://www.w3.org/1999/xhtml`),ee(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&C(r,0),c,l),o&&o.some(v)),c&&E!=`textarea`||(d=`value`,E==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(E!=`progress`||b)||ie(t,d,b,w[d],a),d=`checked`,x!=null&&x!=t[d]&&ie(t,d,x,w[d],a))}else w===T||c&&t.data==T||(t.data=T);return t}function de(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function fe(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||de(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&fe(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=se(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function pe(e,t,n){return this.constructor(e,n)}e={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},t=0,n=function(e){return e!=null&&e.constructor===d},S.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),w(this)))},S.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),w(this))},S.prototype.render=x,r=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={};var me,D,he,ge=Object.is,_e=0,ve=[],ye=[],O=e,be=O.__r,xe=O.diffed,Se=O.__c,Ce=O.unmount;function we(e){var t=me++;O.__h&&O.__h(D,t,_e||e),_e=0;var n=D.__H||(D.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function k(e){return _e=1,Te(ut,e)}function Te(e,t,n){var r,i=we(2);return i.t=e,i.__c||(i.__=[n?n(t):ut(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);ge(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,ge(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function A(e,t){var n=we(3);!O.__s&&lt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,D.__H.__h.push(n))}function j(e,t){var n=we(4);!O.__s&&lt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,D.__h.push(n))}function M(e){return _e=5,Ee(function(){return{current:e}},[])}function Ee(e,t){var n=we(7);return lt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function et(e){var t=we(10),n=k();return t.__=e,D.componentDidCatch||(D.componentDidCatch=function(e,r){t.__&&t.__(e,r),n[1](e)}),[n[0],function(){return n[1]()}]}function tt(){for(var e=we(11),t=D.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function nt(e){for(var t,n=[],r=function(){try{st(t)}catch(r){e?O.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=ye.shift();)r();ye=n}function rt(){var e;do for(nt(1);e=ve.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(st),t.__h.some(ct),t.__h=[]}catch(n){t.__h=[],O.__e(n,e.__v)}}while(ye.length)}O.__k=nt,O.__r=function(e){be&&be(e);var t=e.__c,n=t.__H;n&&(D==t?t.__h=[]:(n.__h.some(st),n.__h.some(ct)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),D=t,me=0},O.diffed=function(e){xe&&xe(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ot(ve.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),D=null},O.__c=function(e,t){t.some(function(e){try{e.__h.some(st),e.__h=e.__h.filter(function(e){return!e.__||ct(e)})}catch(t){e.__h=[function(){throw t}]}}),Se&&Se(e,t)},O.unmount=function(e){Ce&&Ce(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ot(ye.push(r))}else st(r)}catch(e){t=e}}),r.__H=void 0,t&&O.__e(t,r.__v))};var it=typeof requestAnimationFrame==`function`;function at(e){var t=function(){clearTimeout(n),it&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=it&&requestAnimationFrame(t)}function ot(e){e!=1&&he==O.requestAnimationFrame||((he=O.requestAnimationFrame)||at)(rt)}function st(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function ct(e){e.__c=e.__()}function lt(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!ge(t,e[n])})}function ut(e,t){return typeof t==`function`?t(e):t}var dt=Symbol.for(`preact-signals`);function ft(){if(_t>1)_t--;else{var e,t=!1;for((function(){var e=xt;for(xt=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();gt!==void 0;){var n=gt;for(gt=void 0,vt++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&wt(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(vt=0,_t--,t)throw e}}function pt(e){if(_t>0)return e();bt=++yt,_t++;try{return e()}finally{ft()}}var mt,N=void 0;function ht(e){var t=N,n=mt;mt=N=void 0;try{return e()}finally{N=t,mt=n}}var gt=void 0,_t=0,vt=0,yt=0,bt=0,xt=void 0,St=0;function Ct(e){if(N!==void 0){var t=e.n;if(t===void 0||t.t!==N)return t={i:0,S:e,p:N.s,n:void 0,t:N,e:void 0,x:void 0,r:t},N.s!==void 0&&(N.s.n=t),N.s=t,e.n=t,32&N.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=N.s,t.n=void 0,N.s.n=t,N.s=t),t}}function P(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}P.prototype.brand=dt,P.prototype.h=function(){return!0},P.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?ht(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},P.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&ht(function(){var e;(e=t.Z)==null||e.call(t)}))}},P.prototype.subscribe=function(e){var t=this;return sn(function(){var n=t.value;ht(function(){return e(n)})},{name:`sub`})},P.prototype.valueOf=function(){return this.value},P.prototype.toString=function(){return this.value+``},P.prototype.toJSON=function(){return this.value},P.prototype.peek=function(){var e=this;return ht(function(){return e.value})},Object.defineProperty(P.prototype,"value",{get:function(){var e=Ct(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(vt>100)throw Error(`Cycle detected`);{let e=this;_t!==0&&vt===0&&e.l!==bt&&(e.l=bt,xt={S:e,v:e.v,i:e.i,o:xt})}this.v=e,this.i++,St++,_t++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{ft()}}}});function F(e,t){return new P(e,t)}function wt(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Tt(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function Et(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function en(e,t){P.call(this,void 0,t),this.x=e,this.s=void 0,this.g=St-1,this.f=4}en.prototype=new P,en.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===St))return!0;if(this.g=St,this.f|=1,this.i>0&&!wt(this))return this.f&=-2,!0;var e=N;try{Tt(this),N=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return N=e,Et(this),this.f&=-2,!0},en.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}P.prototype.S.call(this,e)},en.prototype.U=function(e){if(this.t!==void 0&&(P.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},en.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(en.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=Ct(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function tn(e,t){return new en(e,t)}function nn(e){var t=e.j;if(e.j=void 0,typeof t==`function`){_t++;var n=N;N=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,rn(e),t}finally{N=n,ft()}}}function rn(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,nn(e)}function an(e){if(N!==this)throw Error(`Out-of-order effect`);Et(this),N=e,this.f&=-2;try{8&this.f&&rn(this)}finally{ft()}}function on(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,mt&&mt.push(this)}on.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},on.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,nn(this),Tt(this),_t++;var e=N;return N=this,an.bind(this,e)},on.prototype.N=function(){2&this.f||(this.f|=2,this.u=gt,gt=this)},on.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||rn(this)},on.prototype.dispose=function(){this.d()};function sn(e,t){var n=new on(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var cn,ln,un,dn=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,fn=[];sn(function(){cn=this.N})();function pn(t,n){e[t]=n.bind(null,e[t]||function(){})}function mn(e){if(un){var t=un;un=void 0,t()}un=e&&e.S()}function hn(e){var t=this,r=e.data,i=I(r);i.name=`ReactiveDom`,i.value=r;var a=Ee(function(){for(var e=t,r=t.__v;r=r.__;)if(r.__c){r.__c.__$f|=4;break}var a=tn(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=tn(function(){return!Array.isArray(a.value)&&!n(a.value)}),s=sn(function(){if(this.N=bn,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}hn.displayName=`ReactiveTextNode`,Object.defineProperties(P.prototype,{constructor:{configurable:!0,value:y(x,null).constructor},type:{configurable:!0,value:hn},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),pn(`__b`,function(e,t){if(mn(),ln=void 0,typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof P&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),pn(`__r`,function(e,t){if(e(t),t.type!==x){mn();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return sn(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;dn&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),ln=r,mn(n)}}),pn(`__e`,function(e,t,n,r){mn(),ln=void 0,e(t,n,r)}),pn(`diffed`,function(e,t){mn(),ln=void 0;var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=gn(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function gn(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=F(n);return{o:function(e,t){a.value=e,r=t},d:sn(function(){this.N=bn;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}pn(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),pn(`__k`,function(e){return ht(e)}),pn(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),S.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};function I(e,t){return Ee(function(){return F(e,t)},[])}function _n(e,t){var n=M(e);return n.current=e,ln.__$f|=4,Ee(function(){return tn(function(){return n.current()},t)},[])}var vn=function(e){queueMicrotask(function(){queueMicrotask(e)})};function yn(){pt(function(){for(var e;e=fn.shift();)cn.call(e)})}function bn(){fn.push(this)===1&&(e.requestAnimationFrame||vn)(yn)}var xn=`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`,Sn=new Map(Object.entries({q:`queen`,n:`knight`,r:`rook`,b:`bishop`,u:`unicorn`,k:`king`,p:`pawn`}));function Cn(e){return e===`white`?`black`:`white`}function wn(e,t){let n=t?.fen??e;return{fen:n,turn:n.includes(` w `)?`white`:`black`,check:/[+#]$/.test(t?.san??``),legal:[]}}function Tn(e){let t=e.split(` `),n=t[1]===`b`;return{isWhite:n,number:Number(t.at(-1))-+!n}}function L(e,t){let{isWhite:n,number:r}=Tn(e.fen);return n?`${r}. ${e.san}`:t?`${r}… ${e.san}`:e.san}function En(e,t,n){return{orig:e.from,dest:e.to,brush:t,modifiers:n?{lineWidth:n}:void 0}}function er(e,t,n){return e.legal.some(e=>e.from===t&&e.to===n&&e.promotes)}var tr=class{constructor(e){this.value=e}valueOf(){return this.value}},R=class extends tr{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},nr=class extends tr{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},rr=class e extends tr{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof tr)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof tr&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},ir=100,ar=`⁨`,or=`⁩`;function sr(e,t,n){return n===t||n instanceof nr&&t instanceof nr&&n.value===t.value||t instanceof nr&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function cr(e,t,n){return t[n]?_r(e,t[n].value):(e.reportError(RangeError(`No default`)),new R)}function lr(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=ur(e,i.value):n.push(ur(e,i));return{positional:n,named:r}}function ur(e,t){switch(t.type){case`str`:return t.value;case`num`:return new nr(t.value,{minimumFractionDigits:t.precision});case`var`:return dr(e,t);case`mesg`:return fr(e,t);case`term`:return pr(e,t);case`func`:return mr(e,t);case`select`:return hr(e,t);default:return new R}}function dr(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new R(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new R(`$${t}`);if(n instanceof tr)return n;switch(typeof n){case`string`:return n;case`number`:return new nr(n);case`object`:if(rr.supportsValue(n))return new rr(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new R(`$${t}`)}}function fr(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new R(t);if(n){let i=r.attributes[n];return i?_r(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new R(`${t}.${n}`))}return r.value?_r(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new R(t))}function pr(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new R(i);if(n){let t=a.attributes[n];if(t){e.params=lr(e,r).named;let n=_r(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new R(`${i}.${n}`)}e.params=lr(e,r).named;let o=_r(e,a.value);return e.params=null,o}function mr(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new R(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new R(`${t}()`);try{let t=lr(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new R(`${t}()`)}}function hr(e,{selector:t,variants:n,star:r}){let i=ur(e,t);if(i instanceof R)return cr(e,n,r);for(let t of n)if(sr(e,i,ur(e,t.key)))return _r(e,t.value);return cr(e,n,r)}function gr(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new R;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>ir)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ir}`);r&&n.push(ar),n.push(ur(e,i).toString(e)),r&&n.push(or)}return e.dirty.delete(t),n.join(``)}function _r(e,t){return typeof t==`string`?e.bundle._transform(t):gr(e,t)}var vr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function yr(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var br=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function xr(e,t){let n=e[0];if(n instanceof R)return new R(`NUMBER(${n.valueOf()})`);if(n instanceof nr)return new nr(n.valueOf(),{...n.opts,...yr(t,br)});if(n instanceof rr)return new nr(n.toNumber(),{...yr(t,br)});throw TypeError(`Invalid argument to NUMBER`)}var Sr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function Cr(e,t){let n=e[0];if(n instanceof R)return new R(`DATETIME(${n.valueOf()})`);if(n instanceof rr||n instanceof nr)return new rr(n,yr(t,Sr));throw TypeError(`Invalid argument to DATETIME`)}var wr=new Map;function Tr(e){let t=Array.isArray(e)?e.join(` `):e,n=wr.get(t);return n===void 0&&(n=new Map,wr.set(t,n)),n}var Er=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:xr,DATETIME:Cr,...t},this._useIsolating=n,this._transform=r,this._intls=Tr(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new vr(this,n,t);try{return gr(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new R().toString(r);throw e}}},ei=/^(-?[a-zA-Z][\w-]*) *= */gm,ti=/\.([a-zA-Z][\w-]*) *= */y,ni=/\*?\[/y,ri=/(-?[0-9]+(?:\.([0-9]+))?)/y,ii=/([a-zA-Z][\w-]*)/y,ai=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,oi=/^[A-Z][A-Z0-9_-]*$/,si=/([^{}\n\r]+)/y,ci=/([^\\"\n\r]*)/y,li=/\\([\\"])/y,ui=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,di=/^\n+/,fi=/ +$/,pi=/ *\r?\n/g,mi=/( *)$/,hi=/{\s*/y,gi=/\s*}/y,_i=/\[\s*/y,vi=/\s*] */y,yi=/\s*\(\s*/y,bi=/\s*->\s*/y,xi=/\s*:\s*/y,Si=/\s*,?\s*/y,Ci=/\s+/y,wi=class{constructor(e){this.body=[],ei.lastIndex=0;let t=0;for(;;){let n=ei.exec(e);if(n===null)break;t=ei.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(ti);){let t=o(ti),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(si)&&(r=o(si)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,di),u([i],i.length)):r?S(r,fi):null}function u(r=[],i){for(;;){if(n(si)){r.push(o(si));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,fi));let c=[];for(let e of r)e instanceof Ti&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(hi,SyntaxError);let e=f();if(i(gi))return e;if(i(bi)){let t=h();return i(gi,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(ai)){let[,e,t,n=null]=a(ai);if(e===`$`)return{type:`var`,name:t};if(i(yi)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(oi.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(Si)}}function m(){let e=f();return e.type===`mesg`&&i(xi)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(ni);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(_i,SyntaxError);let e;return e=n(ri)?v():{type:`str`,value:o(ii)},i(vi,SyntaxError),e}function _(){if(n(ri))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(ri),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(ci),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(li))return o(li);if(n(ui)){let[,e,t]=a(ui),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(Ci),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new Ti(e.replace(pi,`
`),mi.exec(e)[1].length)}}},Ti=class{constructor(e,t){this.value=e,this.length=t}},Ei=RegExp(`^([a-z]{2,3}|\\*)(?:-([a-z]{4}|\\*))?(?:-([a-z]{2}|\\*))?(?:-(([0-9][a-z0-9]{3}|[a-z0-9]{5,8})|\\*))?$`,`i`),ea=class{constructor(e){let t=Ei.exec(e.replace(/_/g,`-`));if(!t){this.isWellFormed=!1;return}let[,n,r,i,a]=t;n&&(this.language=n.toLowerCase()),r&&(this.script=r[0].toUpperCase()+r.slice(1)),i&&(this.region=i.toUpperCase()),this.variant=a,this.isWellFormed=!0}isEqual(e){return this.language===e.language&&this.script===e.script&&this.region===e.region&&this.variant===e.variant}matches(e,t=!1,n=!1){return(this.language===e.language||t&&this.language===void 0||n&&e.language===void 0)&&(this.script===e.script||t&&this.script===void 0||n&&e.script===void 0)&&(this.region===e.region||t&&this.region===void 0||n&&e.region===void 0)&&(this.variant===e.variant||t&&this.variant===void 0||n&&e.variant===void 0)}toString(){return[this.language,this.script,this.region,this.variant].filter(e=>e!==void 0).join(`-`)}clearVariants(){this.variant=void 0}clearRegion(){this.region=void 0}addLikelySubtags(){let e=ra(this.toString().toLowerCase());return e?(this.language=e.language,this.script=e.script,this.region=e.region,this.variant=e.variant,!0):!1}},ta={ar:`ar-arab-eg`,"az-arab":`az-arab-ir`,"az-ir":`az-arab-ir`,be:`be-cyrl-by`,da:`da-latn-dk`,el:`el-grek-gr`,en:`en-latn-us`,fa:`fa-arab-ir`,ja:`ja-jpan-jp`,ko:`ko-kore-kr`,pt:`pt-latn-br`,sr:`sr-cyrl-rs`,"sr-ru":`sr-latn-ru`,sv:`sv-latn-se`,ta:`ta-taml-in`,uk:`uk-cyrl-ua`,zh:`zh-hans-cn`,"zh-hant":`zh-hant-tw`,"zh-hk":`zh-hant-hk`,"zh-mo":`zh-hant-mo`,"zh-tw":`zh-hant-tw`,"zh-gb":`zh-hant-gb`,"zh-us":`zh-hant-us`},na=[`az`,`bg`,`cs`,`de`,`es`,`fi`,`fr`,`hu`,`it`,`lt`,`lv`,`nl`,`pl`,`ro`,`ru`];function ra(e){if(Object.prototype.hasOwnProperty.call(ta,e))return new ea(ta[e]);let t=new ea(e);return t.language&&na.includes(t.language)?(t.region=t.language.toUpperCase(),t):null}function ia(e,t,n){let r=new Set,i=new Map;for(let e of t)new ea(e).isWellFormed&&i.set(e,new ea(e));e:for(let t of e){let e=t.toLowerCase(),a=new ea(e);if(a.language!==void 0){for(let t of i.keys())if(e===t.toLowerCase()){if(r.add(t),i.delete(t),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}if(a.addLikelySubtags()){for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}a.clearVariants();for(let[e,t]of i.entries())if(t.matches(a,!0,!0)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}if(a.clearRegion(),a.addLikelySubtags()){for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}a.clearRegion();for(let[e,t]of i.entries())if(t.matches(a,!0,!0)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}}return Array.from(r)}function aa(e,t,{strategy:n=`filtering`,defaultLocale:r}={}){let i=ia(Array.from(e??[]).map(String),Array.from(t??[]).map(String),n);if(n===`lookup`){if(r===void 0)throw Error("defaultLocale cannot be undefined for strategy `lookup`");i.length===0&&i.push(r)}else r&&!i.includes(r)&&i.push(r);return i}var oa=3456e4;function sa(e,t=()=>localStorage){try{return JSON.parse(t().getItem(`ferz.${e}`)??`null`)}catch{return null}}function ca(e,t){let n=RegExp(`(?:^|; )ferz-${e}=([^;]*)`).exec(document.cookie)?.[1]??String(sa(e)),r=F(t.find(e=>e===n)??t[0]);return sn(()=>void(document.cookie=`ferz-${e}=${r.value}; max-age=${oa}; path=/; samesite=strict`)),location.protocol===`file:`&&sn(()=>function(e,t){try{localStorage.setItem(`ferz.${e}`,JSON.stringify(t))}catch{}}(e,r.value)),r}var la=[`auto`,`light`,`dark`],ua=ca(`theme`,la),da=ca(`sound`,[`true`,`false`]);sn(()=>void(document.documentElement.dataset.theme=ua.value));var fa=F({}),pa={en:`English`,es:`Español`,de:`Deutsch`,fr:`Français`,ru:`Русский`},ma=Object.keys(pa),ha=ca(`language`,[`auto`,...ma]),z=tn(()=>aa(ha.value===`auto`?navigator.languages:[ha.value],ma,{defaultLocale:`en`,strategy:`lookup`})[0]??`en`);sn(()=>void(document.documentElement.lang=z.value));var ga=e=>typeof e==`string`?e:``;function _a([e],{form:t}){let n=ya.value.getMessage(`word-${ga(e)}`),r=n?.attributes[ga(t)]??n?.value;return r?ya.value.formatPattern(r):ga(e)}function va([e]){return ga(e).replace(/^./u,e=>e.toUpperCase())}var ya=tn(()=>{let e=new Er(z.value,{useIsolating:!1,functions:{WORD:_a,CAPITAL:va}});for(let[t,n]of Object.entries(fa.value))t.includes(`/messages/${z.value}/`)&&e.addResource(new wi(n));return e});function B(e,t={}){let n=ya.value.getMessage(e)?.value,r=Object.entries(t).map(([e,t=``])=>[e,typeof t==`object`?V(t):t]),i=n?[]:[Error(`no such message`)],a=n?ya.value.formatPattern(n,Object.fromEntries(r),i):e;for(let t of i)console.error(`Catalogue: ${e}: ${t.message}`);return a}function V({id:e,args:t}){return B(e,t)}function ba(e){return typeof e==`object`&&!!e&&`id`in e&&`args`in e}var xa=new Map([[`You`,`shell-you`],[`White`,`word-white`],[`Black`,`word-black`]]);function Sa(e){let t=xa.get(e);return t?B(t):e}function Ca(e){return!e||[`?`,`Casual game`,`Engine game`].includes(e)?``:e}function H(...e){return e.filter(Boolean).join(` `)}function wa(e,t,n=`application/x-chess-pgn`){let r=URL.createObjectURL(new Blob([t],{type:n}));Object.assign(document.createElement(`a`),{href:r,download:e}).click(),URL.revokeObjectURL(r)}function Ta(e,t){if(!e||!t)return;let[n,r]=[e.getBoundingClientRect(),t.getBoundingClientRect()];(r.top<n.top||r.bottom>n.bottom)&&(e.scrollTop+=r.top-n.top-(n.height-r.height)/2),(r.left<n.left||r.right>n.right)&&(e.scrollLeft+=r.left-n.left-(n.width-r.width)/2)}var Ea=Symbol.for(`pv`),eo=0;function U(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ea,__v:--eo,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}function to(e,t,n){return B(`board-piece`,{colour:e,piece:function(e,t){return e===`chaturanga`&&{queen:`ferz`,bishop:`elephant`}[t]||t}(n,t)})}function no({color:e,role:t}){return U(`span`,{class:`cg-wrap piece-image`,children:y(`piece`,{class:H(e,t,t===`unicorn`&&`knight`)})})}function ro(e){return U(`a`,{class:`tile`,href:e.href,"data-variant":e.variant,children:[U(no,{color:`white`,role:e.role}),U(`span`,{children:[U(`strong`,{children:e.title}),e.children]})]})}var io=new Map([[`chess960`,{role:`rook`,rules:3,pieces:[]}],[`antichess`,{role:`king`,rules:4,pieces:[]}],[`chaturanga`,{role:`bishop`,rules:3,pieces:[`queen`,`bishop`,`pawn`]}],[`raumschach`,{role:`unicorn`,rules:3,pieces:[`rook`,`bishop`,`unicorn`,`queen`,`knight`,`pawn`]}]]);function ao(e){return e===`chess`||e===`chess960`}function oo(e){return e===`chess`||io.has(e)?B(`word-${e}`):e}function so(){return U(`div`,{class:`tiles`,children:[...io].map(([e,{role:t}])=>U(ro,{href:`#/rules/${e}`,role:t,title:oo(e),variant:e,children:U(`span`,{class:`faint`,children:B(`rules-${e}-summary`)})},e))})}function co({id:e,variant:t,found_at:n}){return`#/${ao(t)?`analysis`:`replay`}/${e}${n===void 0?``:`?ply=${n}`}`}function lo({white:e,black:t}){return/[^?]/.test(e+t)?[e,t].map(e=>Sa(e)||`?`).join(` – `):``}function uo(e){return lo(e)||e.name||e.preview||B(`analysis-untitled`)}function fo(e){return e===`*`?``:e.replaceAll(`1/2`,`½`).replace(`-`,`–`)}function po(){return navigator.languages.find(e=>e.startsWith(`${z.value}-`))??z.value}function mo(e){let[,t,n,r]=/^(\d{4})\.(?:(\d\d)|\?\?)\.(?:(\d\d)|\?\?)$/.exec(e)??[],i=new Date(`${t}-${n??`01`}-${r??`01`}T12:00`);return!t||i.getMonth()+1!==Number(n??1)?/\d/.test(e)?e:``:i.toLocaleDateString(po(),{year:`numeric`,month:n?`short`:void 0,day:n&&r?`numeric`:void 0})}var ho=500,go=F(`open`),_o;function vo(){return new Promise(e=>setTimeout(e,ho))}async function yo(){for(let e=!1;;e=!0){let t=await fetch(`/index.html`,{method:`HEAD`}).catch(()=>void 0);if(go.value=t?.ok?`open`:t?.status===403?`locked`:`lost`,t?.ok)return e;await vo()}}function bo(){return _o??=yo().finally(()=>_o=void 0)}var xo=(new URLSearchParams(location.search).get(`profile`)??``).trim().replace(/^default$/i,``);function So(e){return xo?`/api/@${encodeURIComponent(xo)}/${e}`:`/api/${e}`}function Co(e,t){return`/${e?`?profile=${encodeURIComponent(e)}`:``}#/${t}`}var wo={id:`shell-not-sent`,args:{}},To=class extends Error{reason;status;constructor(e,t=0){super(e.id),this.reason=e,this.status=t}};async function Eo(e,t){for(let n=!1;;n=!0){let r=await fetch(e,t).catch(()=>void 0);if(r&&r.status!==403)return r;if(!await bo()&&n)throw new To(wo)}}async function W(e,t,n=t===void 0?`GET`:`POST`){let r=t===void 0||t instanceof Blob?{method:n,body:t}:{method:n,body:JSON.stringify(t),headers:{"content-type":`application/json`}},i=await Eo(So(e),r),a=await i.json().catch(()=>void 0);if(i.ok&&a!==void 0)return a;throw new To(ba(a)?a:wo,i.status)}function es(e,t){let n={method:`POST`,body:JSON.stringify(t),headers:{"content-type":`application/json`},keepalive:!0};fetch(So(e),n).catch(()=>void 0)}function G(e,t){let n=I(0),r=I({}),i=JSON.stringify([e,t,n.value]);return A(()=>{let n=e!==void 0;return e!==void 0&&W(e,t).then(e=>n&&(r.value={question:i,answer:e}),e=>n&&(r.value={question:i,error:e})),()=>void(n=!1)},[i]),{...r.value,isFresh:r.value.question===i,refresh:()=>void n.value++}}function ts({key:e,code:t,ctrlKey:n,metaKey:r,shiftKey:i}){let a=/^[^\0-\x7f]$/.test(e)&&t.startsWith(`Key`)?t.slice(-1):e,o=a.length===1?a.toLowerCase():a;return n||r?`mod+${i?`shift+`:``}${o}`:o}function K(e){let t=M(e);t.current=e,j(()=>{let e=e=>{let n=!e.altKey&&!e.defaultPrevented&&!(e.target instanceof Element&&e.target.closest(`input:not([type=checkbox]), textarea, select, dialog`)!==null)&&t.current[ts(e)];n&&(e.preventDefault(),n())};return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[])}function ns(e){let[t=``,n]=location.hash.replace(/^#\/?/,``).split(`?`),[r=``,...i]=t.split(`/`);return{number:e,name:r||`play`,path:i,query:new URLSearchParams(n)}}var rs=F(ns(0));function is(){rs.value=ns(rs.value.number+1),scrollTo(0,0)}addEventListener(`hashchange`,is);function as(e,t=null){history[location.hash===`#/${e}`?`replaceState`:`pushState`](t,``,`#/${e}`),is()}function os(e){history.replaceState(null,``,`#/${e}`)}function ss(e){os(e),is()}function q(e){A(()=>void(document.title=`${e} · Ferz`),[e])}var cs={first:`M6 5v14M18 5l-7 7 7 7`,previous:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,last:`M18 5v14M6 5l7 7-7 7`,flip:`M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4`,undo:`M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3`,redo:`M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3`,hint:`M10 21h4M9 17h6v-2.5a6 6 0 1 0-6 0z`,hurry:`M4 6l7 6-7 6zM13 6l7 6-7 6z`,draw:`M5 9h14M5 15h14`,resign:`M6 21V4M6 5h13l-3 4 3 4H6`,remove:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13`,comment:`M4 5h16v11H10l-4 4v-4H4z`,book:`M12 7v13M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2`,promote:`M5 4h14M12 20V9M7 13l5-5 5 5`,pencil:`M4 20l1-5L16 4l4 4L9 19zM13 7l4 4`,arrow:`M5 19L18 6M9 6h9v9`,hand:`M6 3l12 9-5.5 1.5L10 19z`,settings:`M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z`,close:`M6 6l12 12M18 6L6 18`};function ls({name:e}){return U(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:U(`path`,{d:cs[e]})})}function J({onClick:e,repeats:t,...n}){return U(`button`,{type:`button`,...n,onClick:n=>void((t||n.detail<2)&&e())})}function Y({icon:e,label:t,...n}){return U(J,{class:`quiet`,title:t,"aria-label":t,...n,children:U(ls,{name:e})})}function us({icon:e,label:t,...n}){return U(J,{class:`action`,title:t,...n,children:[U(ls,{name:e}),U(`span`,{children:t})]})}function ds({label:e,onFile:t}){let n=M(null),r=e=>{let n=e.files?.[0];e.value=``,n&&t(n)};return U(x,{children:[U(J,{onClick:()=>n.current?.click(),children:e}),U(`input`,{ref:n,type:`file`,hidden:!0,onChange:e=>r(e.currentTarget)})]})}function fs(e){return e instanceof To?V(e.reason):ba(e)?V(e):(console.error(`Unexpected:`,e),B(`shell-unexpected`))}function X({error:e}){return e?U(`p`,{class:`problem`,role:`alert`,children:fs(e)}):null}function ps({error:e,children:t}){return q(B(`shell-error`)),U(`section`,{class:`card narrow`,children:[U(`h1`,{children:B(`shell-error`)}),U(`p`,{role:`alert`,children:fs(e)}),U(`div`,{class:`row`,children:[t,U(`a`,{class:`button`,href:`#/play`,children:B(`shell-new-game`)}),U(`a`,{class:`button`,href:`#/games`,children:B(`shell-games`)})]})]})}function ms({error:e}){return e?U(ps,{error:e}):U(`p`,{class:`pending`,children:B(`shell-loading`)})}var hs={move:[[210,0,.07],[520,0,.025]],capture:[[320,0,.05],[900,0,.03],[170,.045,.09]],check:[[210,0,.07],[740,.03,.2]],refused:[[150,0,.09],[125,.1,.14]],end:[[440,0,.3],[330,.16,.5]],success:[[523,0,.2],[659,.1,.2],[784,.2,.45]]},gs=.3,_s;function vs(e){if(da.peek()!==`false`&&navigator.userActivation?.hasBeenActive){_s??=new AudioContext;for(let[t,n,r]of hs[e]){let e=_s.currentTime+n,[i,a]=[new OscillatorNode(_s,{type:`triangle`,frequency:t}),new GainNode(_s)];a.gain.setValueAtTime(gs,e).exponentialRampToValueAtTime(.001,e+r),i.connect(a).connect(_s.destination),i.start(e),i.stop(e+r)}}}function ys(e){vs(/[+#]/.test(e)?`check`:e.includes(`x`)?`capture`:`move`)}var bs=[`first`,`previous`,`next`,`last`];function xs(e,t,n){return{first:0,previous:Math.max(0,t-1),next:Math.min(n,t+1),last:n}[e]}function Ss({onJump:e,onFlip:t,children:n}){return K({Home:()=>e(`first`),ArrowLeft:()=>e(`previous`),ArrowRight:()=>e(`next`),End:()=>e(`last`),f:t}),U(`div`,{class:`stepper`,children:[U(Y,{icon:`flip`,label:B(`board-flip`),repeats:!0,onClick:t}),bs.map(t=>U(Y,{icon:t,label:B(`board-${t}`),repeats:!0,onClick:()=>e(t)},t)),n]})}function Cs({title:e,class:t,variant:n,stage:r,below:i,children:a}){return U(`div`,{class:H(`table`,t),"data-variant":n,children:[e&&U(`h1`,{class:`unseen`,children:e}),U(`div`,{class:`stage`,children:r}),U(`div`,{class:`panel`,children:a}),i&&U(`div`,{class:`below`,children:i})]})}var ws=6e3,Ts=15e3,Es=F([]),ec=0;function tc(e,t){let n=Es.peek().filter(t=>t.undo??t.text!==e),r={key:ec++,text:e,undo:t};return Es.value=[...n,r].slice(-3),()=>nc(r)}addEventListener(`unhandledrejection`,e=>{e.preventDefault(),tc(fs(e.reason))});function nc(e){Es.value=Es.value.filter(t=>t!==e)}function rc(e){return nc(e),e.undo?.()}function ic({shown:e}){let t=M(null);return A(()=>{let n=setInterval(()=>t.current?.matches(`:hover, :focus-within`)||nc(e),e.undo?Ts:ws);return()=>clearInterval(n)},[]),U(`div`,{class:`toast`,ref:t,children:[U(`span`,{children:e.text}),e.undo&&U(J,{onClick:()=>rc(e),children:B(`shell-undo`)}),U(Y,{icon:`close`,label:B(`shell-close`),onClick:()=>nc(e)})]})}function ac({shown:e}){return K({"mod+z":()=>rc(e)}),null}function oc(){let e=Es.value.findLast(e=>e.undo);return U(`div`,{class:`toasts`,"aria-live":`polite`,children:[Es.value.map(e=>U(ic,{shown:e},e.key)),e&&U(ac,{shown:e},`undo ${e.key}`)]})}function sc({title:e,onClose:t,children:n}){let r=M(null);return j(()=>{let e=document.activeElement;return r.current?.showModal(),()=>queueMicrotask(()=>e instanceof HTMLElement&&e.focus({preventScroll:!0}))},[]),U(`dialog`,{ref:r,"aria-label":e,onClose:()=>void t(),children:[U(`h2`,{children:e}),n]})}function cc(){let e=I();return{error:e.value,attempt:t=>t().then(()=>e.value=void 0,t=>e.value=t)}}var lc=F();function uc(e){lc.peek()?.resolve(e),lc.value=void 0}rs.subscribe(()=>uc(!1));function dc(e,t){return uc(!1),new Promise(n=>lc.value={question:e,yes:t,resolve:n})}function fc(){return lc.value?U(sc,{title:lc.value.question,onClose:()=>uc(!1),children:U(`div`,{class:`row end`,children:[U(J,{onClick:()=>uc(!1),children:B(`shell-cancel`)}),U(J,{class:`danger`,onClick:()=>uc(!0),children:lc.value.yes})]})}):null}function pc(e){let{label:t,checked:n,onChange:r,disabled:i}=e;return U(`label`,{class:`toggle`,children:[U(`input`,{type:`checkbox`,role:`switch`,checked:n,disabled:i,onChange:e=>void r(e.currentTarget.checked)}),t]})}function mc({label:e,children:t}){return U(`label`,{class:`field`,children:[U(`span`,{children:e}),t]})}function Z({label:e,options:t,value:n,onChange:r,disabled:i,bare:a}){let o=U(`select`,{"aria-label":e,value:n,disabled:i,onChange:e=>void r(e.currentTarget.value),children:t.map(([e,t])=>U(`option`,{value:e,children:t},e))});return a?o:U(mc,{label:e,children:o})}function hc({label:e,options:t,value:n,onChange:r,disabled:i}){let a=tt();return U(`fieldset`,{disabled:i,children:[U(`legend`,{children:e}),U(`div`,{class:`segments`,children:t.map(([e,t])=>U(`label`,{children:[U(`input`,{type:`radio`,name:a,checked:e===n,onChange:()=>void r(e)}),t]},e))})]})}function gc({onSubmit:e,...t}){let n=t=>{t.preventDefault(),e()};return U(`form`,{...t,onSubmit:n})}var _c={min_elo:`2200`,max_elo:`2800`,date:`2015..2020`,material:`KRPvKR`,pawns:`carlsbad`},vc=[`iqp`,`hanging`,`carlsbad`,`maroczy`,`hedgehog`,`benoni`,`french`,`stonewall`,`d4 no-c no-e v e6 no-d`];function yc(e){return B(`games-by-${e.replace(`_`,`-`)}`)}function bc({name:e,search:t,onChange:n,bare:r}){let i=tt(),a=U(`input`,{type:`search`,"aria-label":yc(e),placeholder:r?yc(e):_c[e],inputMode:e.endsWith(`elo`)?`numeric`:void 0,list:e===`pawns`?i:void 0,autocapitalize:`off`,spellcheck:!1,value:t[e]??``,onInput:t=>void n({[e]:t.currentTarget.value})});return r?a:U(mc,{label:yc(e),children:[a,e===`pawns`&&U(`datalist`,{id:i,children:vc.map(e=>U(`option`,{value:e},e))})]})}function xc({names:e,...t}){let{search:n,onChange:r}=t,[i,a]=[[``,B(`games-any`)],!!n.player?.trim()],o={colour:[i,[`white`,B(`games-column-white`)],[`black`,B(`games-column-black`)]],result:[i,[`1-0`,`1–0`],[`1/2-1/2`,`½–½`],[`0-1`,`0–1`],[`win`,B(`games-result-win`)],[`loss`,B(`games-result-loss`)],[`*`,B(`games-result-none`)]]};return U(`div`,{class:`pairs filter-fields`,children:e.map(e=>{let i=o[e]?.filter(([t])=>a||t===n[e]||![`win`,`loss`].includes(t));return i?U(Z,{label:yc(e),options:i,value:n[e]??``,disabled:e===`colour`&&!a&&!n.colour,onChange:t=>r({[e]:t})},e):U(bc,{name:e,...t},e)})})}function Sc(e,t){return t.filter(t=>e[t]?.trim()).length}function Cc(e){return e>0?B(`games-filters-set`,{set:e}):B(`games-filters`)}function wc({collections:e,search:t,onChange:n}){let r=new Set([...e.map(({name:e})=>e),...t.collection?[t.collection]:[]]),i=[[`mine`,B(`games-mine`)],...[...r].map(e=>[`:${e}`,e]),[`all`,B(`games-all`)]];return U(Z,{bare:!0,label:B(`games-collection`),options:i,value:t.collection?`:${t.collection}`:t.mine?`mine`:`all`,onChange:e=>n({collection:e.startsWith(`:`)?e.slice(1):``,mine:e===`mine`?`1`:``,all:e===`all`?`1`:``})})}function Tc({error:e,onChange:t}){if(!(e instanceof To&&e.reason.id===`games-bad-filter`))return U(X,{error:e});let{field:n,nearest:r}=e.reason.args;return typeof n!=`string`||typeof r!=`string`?U(X,{error:e}):U(`p`,{class:`problem`,role:`alert`,children:[fs(e),` `,U(J,{class:`link`,onClick:()=>t({[n]:r}),children:B(`games-use`)})]})}var Ec=60;function el(e){return e===null?`–`:e.toLocaleString(z.value,{style:`percent`})}function tl({years:e}){let t=e.at(-1)?.year??0,n=e.filter(({year:e})=>e>t-Ec),[r,i]=[n[0]?.year??t,Math.max(...n.map(({share:e})=>e))];return n.length===0?null:U(`figure`,{class:`year-trend`,children:[U(`figcaption`,{children:[B(`explorer-trend`),` `,U(`span`,{class:`faint`,children:B(`explorer-trend-most`,{share:el(i)})})]}),U(`div`,{class:`year-bars`,style:{gridTemplateColumns:`repeat(${t-r+1}, minmax(0, 1fr))`},children:n.map(({year:e,games:t,share:n,score:a})=>{let o=B(`explorer-year`,{year:String(e),games:B(`games-count`,{count:t}),share:el(n),score:el(a)});return U(`span`,{role:`img`,"aria-label":o,title:o,style:{gridColumn:String(e-r+1),height:`${100*n/i}%`}},e)})}),U(`div`,{class:`faint year-ends`,"aria-hidden":`true`,children:[U(`span`,{children:r}),t>r&&U(`span`,{children:t})]})]})}function nl({game:e}){let t=(e,t)=>(Sa(e)||`?`)+(t?` (${t})`:``);return U(`li`,{children:U(`a`,{class:`summary`,href:co(e),children:[U(`span`,{children:[t(e.white,e.white_elo),` – `,t(e.black,e.black_elo)]}),U(`span`,{class:`faint`,children:[fo(e.result),mo(e.date),e.event!==`?`&&e.event].filter(Boolean).join(` · `)})]})})}function rl({continuation:e,onClose:t}){let{move:n,games:r,score:i,mean_rating:a,performance:o,last_played:s,top_games:c,years:l}=e,u={games:r.toLocaleString(z.value),score:el(i),rating:a,performance:o,last:s&&mo(s)};return U(sc,{title:B(`explorer-about`,{move:n.san}),onClose:t,children:[U(`dl`,{class:`move-figures`,children:Object.entries(u).map(([e,t])=>U(`div`,{children:[U(`dt`,{class:`faint`,children:B(`explorer-${e}`)}),U(`dd`,{children:t??`–`})]},e))}),U(tl,{years:l}),U(`div`,{children:[U(`strong`,{children:B(`explorer-top`)}),U(`ul`,{class:`games`,children:c.map(e=>U(nl,{game:e},e.id))})]}),U(`div`,{class:`row end`,children:U(J,{class:`primary`,onClick:t,children:B(`games-done`)})})]})}function il({label:e,running:t}){return t?U(`div`,{class:`running`,children:[U(`span`,{class:`faint`,children:e}),U(`progress`,{"aria-label":e,value:t.share}),U(J,{onClick:t.stop,children:B(`games-stop`)})]}):null}var al=[`player`,`opponent`,`colour`,`result`,`min_elo`,`max_elo`,`date`,`event`,`opening`,`material`,`pawns`,`fen`],ol=300;function sl(e){return new URLSearchParams(Object.entries(e).flatMap(([e,t])=>t.trim()?[[e,t.trim()]]:[])).toString()}function cl(){return crypto.getRandomValues(new Uint32Array(1))[0]??0}function ll(e,t,n){let r=cl(),i=!0,a=async()=>{let e=i?await W(`searches/${r}`).catch(()=>null):null;i&&(t(e??0),setTimeout(()=>void a(),ol))};return setTimeout(()=>void a(),ol),{answer:W(`${e}&job=${r}`,n).finally(()=>i=!1),stop:()=>void(i&&W(`searches/${r}`,void 0,`DELETE`).catch(()=>void 0))}}function ul(e){let t=I({});return A(()=>{if(e===void 0)return;let n=!0,r=ll(e,e=>n&&(t.value={...t.peek(),running:{share:e,stop:r.stop}}));return r.answer.then(r=>n&&(t.value={route:e,answer:r}),r=>n&&(t.value={route:e,error:r})),()=>{n=!1,r.stop()}},[e]),{...t.value,isFresh:t.value.route===e}}var dl=al.filter(e=>e!==`fen`),fl=F({all:`1`});function pl(e){fl.value={...fl.peek(),...e}}var ml=.22;function hl({results:[e,t,n]}){let r=B(`explorer-results`,{white:e,draws:t,black:n}),i=e=>e>=ml&&el(e);return U(`span`,{class:`results`,role:`img`,"aria-label":r,title:r,children:[e,t,n].map((r,a)=>U(`span`,{style:{flexGrow:String(r)},children:i(r/(e+t+n))},a))})}function gl({error:e,onClose:t,...n}){return U(sc,{title:B(`games-filters`),onClose:t,children:[U(xc,{names:dl,...n}),U(Tc,{error:e,onChange:pl}),U(`div`,{class:`row end`,children:[U(J,{onClick:()=>pl(Object.fromEntries(dl.map(e=>[e,``]))),children:B(`games-clear`)}),U(J,{class:`primary`,onClick:t,children:B(`games-done`)})]})]})}function _l({continuation:e,onPlay:t,onMore:n}){let{move:r,games:i,results:a,mean_rating:o,performance:s,last_played:c}=e;return U(`div`,{class:`explored`,children:[U(J,{class:`continuation`,onClick:t,children:[U(`span`,{children:r.san}),U(`span`,{class:`faint`,title:B(`games-count`,{count:i}),children:i.toLocaleString(z.value)}),U(hl,{results:a}),U(`span`,{class:`faint`,title:B(`explorer-rating`),children:o}),U(`span`,{class:`faint roomy`,title:B(`explorer-performance`),children:s}),U(`span`,{class:`faint roomy`,title:B(`explorer-last`),children:c?.slice(0,4)})]}),U(Y,{icon:`next`,label:B(`explorer-about`,{move:r.san}),onClick:n})]})}function vl({score:e,orientation:t,off:n}){let r=M(.5);return r.current=e?.share??r.current,U(`div`,{class:H(`evaluation-bar`,t===`black`&&`flipped`,n&&`off`),"aria-hidden":`true`,children:U(`div`,{style:{flexBasis:`${100*r.current}%`}})})}function yl({score:e}){return U(`span`,{class:H(`score`,e.share<.5?`for-black`:`for-white`),children:e.text})}var bl=1e3,xl=100,Sl=[`10`,`1`,`60`,`480`,`1440`],Cl={normal:5e5,quick:5e4,deep:5e6},wl=ca(`tree-minutes`,Sl),Tl=ca(`tree-effort`,[`normal`,`quick`,`deep`]);function El(e){let[t,n]=e<60?[e,`minute`]:[Math.round(e/60),`hour`];return t.toLocaleString(z.value,{style:`unit`,unit:n})}function eu(e){let t=[],n=e.node.value;for(;n?.parent&&n.move?.uci&&t.length<xl;)t.unshift(n.move.uci),n=e.nodes.value.get(n.parent);return{start:n?.move?.fen??e.board.value.start,moves:t}}function tu({branch:e,onPlay:t,onMark:n}){let{moves:[r,...i],score:a,mark:o,positions:s}=e;if(!r)return null;let c=L(r,!0),l=(e,t)=>U(Y,{icon:e,label:B(`tree-${t}`,{move:c}),"aria-pressed":o===t,onClick:()=>n(r.uci,o===t?`plain`:t)});return U(`li`,{class:H(o),children:[U(J,{title:B(`tree-positions`,{count:s}),onClick:()=>t(r.uci),children:[a?U(yl,{score:a}):U(`span`,{class:`score`,children:`…`}),U(`span`,{children:[U(`strong`,{children:c}),` `,i.map(e=>L(e,!1)).join(` `)]}),U(`small`,{class:`faint`,children:s.toLocaleString(z.value)})]}),l(`promote`,`preferred`),l(`close`,`ignored`)]})}var nu=Array.from({length:11},(e,t)=>`${600+200*t}`),ru=ca(`people`,[`1400`,...nu]),iu=[`3`,`1`,`2`,`5`,`256`],au=ca(`engine`,[`true`,`false`]),ou=ca(`lines`,iu),su=[`explorer`,`people`,`tree`],cu=ca(`drawer`,su),lu=ca(`explorer`,[`false`,`true`]),uu={explorer:function({session:e}){let[t,{game:n,revision:r}]=[e.here.value,e.board.value],[i,a]=[I(!1),I()],o=t&&sl({...fl.value,fen:t.board.fen}),{answer:s,error:c,isFresh:l,running:u}=ul(o&&`explorer?${o}&revision=${n?r:0}`),{answer:d=[]}=G(`collections`),[f,p,m]=[l?s:void 0,{search:fl.value,onChange:pl},Sc(fl.value,dl)];return U(`section`,{class:`explorer`,"aria-label":B(`explorer-title`),"aria-busy":!l,children:[U(`div`,{class:`explorer-tools`,children:[(d.length>0||!fl.value.all)&&U(wc,{collections:d,...p}),U(bc,{bare:!0,name:`player`,...p}),U(J,{onClick:()=>i.value=!0,children:Cc(m)})]}),U(il,{label:B(`games-searching`),running:u}),l&&!i.value&&U(Tc,{error:c,onChange:pl}),f?.length===0&&U(`p`,{class:`faint`,children:B(m>0?`games-no-match`:`explorer-none`)}),!!f?.length&&U(`div`,{class:`explored headings`,"aria-hidden":`true`,children:U(`div`,{children:[U(`span`,{}),U(`span`,{class:`faint`,children:B(`explorer-games`)}),U(`span`,{}),U(`span`,{class:`faint`,children:B(`games-elo`)}),U(`span`,{class:`faint roomy`,children:B(`explorer-performance-short`)}),U(`span`,{class:`faint roomy`,children:B(`explorer-last-short`)})]})}),f?.map(n=>U(_l,{continuation:n,onPlay:()=>e.play([n.move.uci],t?.key),onMore:()=>a.value=n},n.move.uci)),!!f?.length&&U(`a`,{href:`#/games?${o??``}`,children:B(`explorer-list`)}),i.value&&U(gl,{error:l&&c,onClose:()=>i.value=!1,...p}),a.value&&U(rl,{continuation:a.value,onClose:()=>a.value=void 0})]})},people:function({session:e}){let t=e.here.value,n=t&&{path:t.path,rating:Number(ru.value)},{answer:r,error:i,isFresh:a}=G(n&&`people`,n);return U(`div`,{class:`people`,"aria-busy":!a,children:[U(Z,{label:B(`people-rating`),options:nu.map(e=>[e,e]),value:ru.value,onChange:e=>ru.value=e}),a&&U(X,{error:i}),r?.map(({move:n,probability:r})=>U(J,{class:`continuation`,onClick:()=>a&&e.play([n.uci],t?.key),children:[U(`span`,{children:n.san}),U(`span`,{class:`faint`,children:r.toLocaleString(z.value,{style:`percent`})}),U(`span`,{class:`chance`,style:{width:`${100*r}%`}})]},n.uci)),r&&U(`p`,{class:`faint`,children:B(r.length===0?`people-none`:`people-note`)})]})},tree:function({session:e}){let[t,n]=[eu(e),e.here.value],{answer:r,error:i,isFresh:a,refresh:o}=G(`tree`,{path:t}),s=I(``),c=JSON.stringify(t);A(()=>void(a&&(s.value=c)),[a,c]);let l=a||s.value===c?r:void 0,u=r?.growing;A(()=>{let e=u&&a?setTimeout(o,bl):void 0;return()=>clearTimeout(e)},[r,a]);let d=e=>W(`tree`,{path:t,action:e}).then(o),f=Sl.toSorted((e,t)=>Number(e)-Number(t)).map(e=>[e,El(Number(e))]);return U(`div`,{class:`grown`,children:[u?U(`div`,{class:`row`,children:[U(`span`,{class:`faint grow`,children:[B(`tree-growing`,{count:u.added,time:El(u.minutesLeft)}),` `,u.elsewhere&&U(`a`,{href:`#/analysis?${new URLSearchParams({fen:u.elsewhere}).toString()}`,children:B(`tree-root`)})]}),U(J,{onClick:()=>d({kind:`stop`}),children:B(`repertoire-stop`)})]}):U(`div`,{class:`row`,children:[U(Z,{bare:!0,label:B(`tree-time`),options:f,value:wl.value,onChange:e=>wl.value=e}),U(Z,{bare:!0,label:B(`tree-effort`),options:[`quick`,`normal`,`deep`].map(e=>[e,B(`tree-${e}`)]),value:Tl.value,onChange:e=>Tl.value=e}),U(J,{class:`primary`,disabled:!!n?.score,onClick:()=>d({kind:`grow`,minutes:Number(wl.peek()),nodes:Cl[Tl.peek()]}),children:B(`tree-grow`)})]}),U(X,{error:i??r?.failure}),U(`ul`,{children:l?.branches.map(t=>U(tu,{branch:t,onPlay:t=>e.play([t],n?.key),onMark:(e,t)=>d({kind:`mark`,uci:e,mark:t})},t.moves[0]?.uci))}),l?.canAddLine&&U(J,{onClick:()=>d({kind:`addLine`}),children:B(`tree-add-line`)}),l?.branches.length===0&&U(`p`,{class:`faint`,children:B(u?`tree-not-here`:`tree-none`)}),l&&n&&l.branches.length>0&&U(`p`,{class:`faint`,children:[B(`tree-positions`,{count:l.positions}),` · `,U(`a`,{download:`tree.pgn`,href:So(`tree/pgn?${new URLSearchParams({fen:n.board.fen}).toString()}`),children:B(`games-export`)})]})]})}},du={ArrowLeft:-1,ArrowRight:1};function fu(e){let[t,n]=[du[e.key],e.currentTarget];if(!t)return;e.preventDefault();let r=(su.indexOf(cu.peek())+t+su.length)%su.length;cu.value=su[r]??su[0],n.querySelectorAll(`button`)[r]?.focus()}function pu({session:e}){let t=cu.value,n=uu[t];return U(x,{children:[U(`div`,{class:`drawer-tabs`,role:`tablist`,"aria-label":B(`drawer-title`),onKeyDown:fu,children:su.map(e=>U(J,{id:`drawer-${e}`,role:`tab`,"aria-selected":e===t,tabIndex:e===t?0:-1,onMouseDown:e=>e.preventDefault(),onClick:()=>cu.value=e,children:B(`drawer-${e}`)},e))}),U(`div`,{class:`drawer`,role:`tabpanel`,"aria-labelledby":`drawer-${t}`,tabIndex:0,children:U(n,{session:e})},t)]})}var mu=1.76,hu=7;function gu({rows:e,children:t}){return U(`div`,{class:`move-group`,style:{containIntrinsicSize:`auto ${e*hu}rem auto ${e*mu}rem`},children:t})}function _u(e,t){let n=e?.querySelector(`[value="${t}"]`),r=n?.closest(`.move-group`);n?.classList.add(`current`),r?.classList.contains(`in-hand`)||e?.querySelector(`:scope > .in-hand`)?.classList.remove(`in-hand`),r?.classList.add(`in-hand`);let i=()=>n?Ta(e,n):e?.scrollTo(0,0);i();let a=new ResizeObserver(i);e&&a.observe(e);let o=requestAnimationFrame(()=>o=requestAnimationFrame(i));return()=>{cancelAnimationFrame(o),a.disconnect(),n?.classList.remove(`current`)}}var vu=[[1,2,3,4,5,6,7,22],[10,13,14,15,16,17,18,19],[146,32,36,40,132,138,44,140]],yu={1:`!`,2:`?`,3:`!!`,4:`??`,5:`!?`,6:`?!`,7:`□`,22:`⊙`,10:`=`,13:`∞`,14:`+=`,15:`=+`,16:`±`,17:`∓`,18:`+−`,19:`−+`,146:`N`,32:`↑↑`,36:`↑`,40:`→`,132:`⇆`,138:`⊕`,44:`=∞`,140:`∆`},bu={8:7,11:10,12:10,20:18,21:19,23:22,33:32,37:36,41:40,45:44,133:132,139:138},xu={1:`#2e7d32`,2:`#c77700`,3:`#00796b`,4:`#c62828`,5:`#ad3b9b`,6:`#2f78b5`};function Su(e){return yu[bu[e]??e]??`$${e}`}function Cu(e){let t=bu[e]??e;return t in yu?B(`glyph-${t}`):Su(e)}function wu({notes:e}){return(e?.glyphs??[]).map(e=>(e in xu?``:`\xA0`)+Su(e)).join(``)}var Tu=40;function Eu(e,t){if(t.length===0)return e;let n=new Map(e);for(let e of t)n.set(e.key,e);return n}function ed(e,t){return e.get(t?.children[0]??``)}function td(e,t){return e.get(t?.parent??``)?.children??[]}function nd(e,t){for(let n=e.get(t);n?.parent;t=n?.key??`0`)if(n=e.get(n.parent),n?.children[0]!==t)return!0;return!1}function rd(e,t){let n=[t];for(let t of n)n.push(...e.get(t)?.children??[]);return n.length}function id(e){let t=[],n=(e,t,n)=>e?[{key:e.key,depth:t,opens:n,nodes:[e]}]:[],r=n(ed(e,e.get(`0`)),0);for(let i=r.pop();i;i=r.pop()){t.push(i);for(let t=i.nodes[0];t;){let a=i.nodes[i.nodes.length-2]?.children??td(e,t),o=ed(e,t),s=a.length>1&&a[0]===t.key,c=i.nodes.length>=Tu&&!Tn(t.move?.fen??``).isWhite;if(!s&&!c)(t=o)&&i.nodes.push(t);else{r.push(...n(o,i.depth));for(let o of s?a.slice(1).reverse():[]){let a=t.notes?.afterwords.find(([e])=>e===o)?.[1];a&&r.push({key:`after ${o}`,depth:i.depth,nodes:[],afterword:a}),r.push(...n(e.get(o),i.depth+1,!0))}break}}}return t}function ad(e){let t=[];for(let n of id(e)){let e=t.at(-1);!e||n.key.endsWith(`0`)||n.nodes.length>=Tu?t.push([n]):e.push(n)}return t}var od=6,sd=7;function cd(e){return e?[U(`span`,{class:`comment`,children:e})]:[]}function ld({how:e}){return U(`span`,{class:`comment ending`,children:V(e)})}function ud(e,t,n){return U(`button`,{type:`button`,class:H(`move`,n,!!e.notes?.drawings.length&&`drawn`),value:e.key,tabIndex:-1,children:t+wu(e)})}function dd({nodes:e,depth:t,afterword:n}){let r=(n,r)=>{if(!n.move)return[];let{isWhite:i,number:a}=Tn(n.move.fen),o=r===0||!!e[r-1]?.notes?.comment,s=[...i||o?[U(`span`,{class:`number`,children:a})]:[],ud(n,n.move.san,i?`first`:`second`)],c=n.notes?.ending?[U(ld,{how:n.notes.ending})]:[];return[...cd(n.notes?.preface),...t===0?s:[ud(n,L(n.move,o))],...c,...cd(n.notes?.comment)]};return[...cd(n),...e.flatMap(r)]}function fd({depth:e,opens:t,afterword:n,nodes:r}){return[e,t,n,...r]}function pd({run:e}){return Ee(()=>U(`div`,{class:H(e.depth===0?`main-line`:`variation`,e.opens&&`opens`),style:{"--depth":Math.min(e.depth,od)},children:dd(e)}),fd(e))}function md({runs:e}){let t=[];for(let n of e)t.push(...fd(n));let n=()=>e.reduce((e,{depth:t,nodes:n})=>e+Math.ceil((n.length+1)/(t===0?2:sd)),0);return Ee(()=>U(gu,{rows:n(),children:e.map(e=>U(pd,{run:e},e.key))}),t)}function hd({session:e,onMenu:t}){let n=M(null),r=_n(()=>ad(e.nodes.value).map(e=>U(md,{runs:e},e[0]?.key))).value,i=e.key.value;j(()=>_u(n.current,i),[i,r]);let a=({target:t})=>t instanceof HTMLButtonElement&&e.visit(t.value),o=e=>{(e.target instanceof HTMLButtonElement||e.target===n.current)&&(e.preventDefault(),a(e),t())},s=e.nodes.value.get(`0`)?.notes?.comment;return U(x,{children:[U(`div`,{ref:n,class:`notation`,role:`group`,"aria-label":B(`board-moves`),"aria-busy":!!e.guess.value,tabIndex:0,onClick:a,onContextMenu:o,children:[s&&U(`div`,{class:`main-line`,children:cd(s)}),r.length>0?r:U(`p`,{class:`faint`,children:B(`analysis-empty`)})]}),U(`p`,{class:`unseen`,"aria-live":`polite`,children:function(e){let t=e?.notes?.glyphs.map(Cu)??[];return[e?.move?L(e.move,!0):B(`board-first`),...t,e?.notes?.ending&&V(e.notes.ending),e?.notes?.comment].filter(Boolean).join(`, `)}(e.node.value)})]})}var gd=500,_d=2e4;function vd({session:e,node:t,side:n,saved:r,label:i}){let a=M(null),o=M({was:r,text:r,timer:0}).current,s=()=>{let{was:e,text:t,timer:r}=o;return clearTimeout(r),o.was=t,t===e?void 0:{kind:`comment`,side:n,was:e,text:t}},c=()=>{let[n,r]=[o.was,s()];r&&e.edit(r,t).catch(e=>{throw o.was=n,e})},l=e=>{clearTimeout(o.timer),Object.assign(o,{text:e,timer:setTimeout(c,gd)})};return j(()=>{document.activeElement===a.current||o.text!==o.was||e.unsaved.peek()>0||(o.was=o.text=r),a.current&&a.current.value!==o.text&&(a.current.value=o.text)},[r,e.unsaved.value]),j(()=>{let n=()=>{let n=s();n&&e.editOnLeaving(n,t)};return addEventListener(`pagehide`,n),()=>{removeEventListener(`pagehide`,n),c()}},[]),U(`textarea`,{ref:a,rows:2,maxLength:Math.max(_d,r.length),"aria-label":i,placeholder:i,onInput:e=>l(e.currentTarget.value),onBlur:c,onKeyDown:e=>e.key===`Escape`&&e.currentTarget.closest(`.notes`)?.focus()})}function yd({session:e}){let t=e.node.value;if(!t)return null;let{key:n,move:r,notes:i}=t,{glyphs:a=[],preface:o=``,comment:s=``,afterwords:c=[]}=i??{},l=r?L(r,!0):``,u=[s,...c.map(([,e])=>e)].filter(Boolean).join(` `),d=[...new Set([...r?vu.flat():[],...a])];return U(`section`,{class:`drawer notes`,"aria-label":B(`analysis-notes`),tabIndex:-1,children:[o&&U(vd,{session:e,node:n,side:`before`,saved:o,label:B(`analysis-comment-before`,{move:l})},`before ${n}`),U(vd,{session:e,node:n,side:`after`,saved:u,label:r?B(`analysis-comment-on`,{move:l}):B(`analysis-comment-start`)},n),U(`div`,{class:`glyphs`,children:d.map(t=>U(J,{title:Cu(t),"aria-label":Cu(t),"aria-pressed":a.includes(t),onClick:()=>e.edit({kind:`glyph`,glyph:t,on:!a.includes(t)}),children:Su(t)},t))})]})}var bd=F();rs.subscribe(()=>bd.value=void 0);function xd({id:e,game:t}){return t===null?`analysis?board=${e}`:`analysis/${t}`}async function Sd(e){as(xd(await W(`boards`,{from:e})))}async function Cd(e){e.leave(),await e.settled(),await Sd({copyOf:e.board.peek().id})}async function wd(e){let t=await W(`read`,e),[n,r]=t.games;r?bd.value=t:n&&await Sd({pgn:n.pgn}),!r&&t.problems[0]&&tc(V(t.problems[0]))}function Td(){if(!bd.value)return null;let{games:e,total:t,problems:n}=bd.value,r=()=>bd.value=void 0;return U(sc,{title:B(`analysis-which-game`),onClose:r,children:[t>e.length&&U(`p`,{class:`faint`,children:B(`analysis-first-games`,{shown:e.length,total:t})}),U(X,{error:n[0]}),U(`div`,{class:`choices`,children:e.map(({title:e,result:t,date:n,pgn:i},a)=>U(J,{onClick:()=>(r(),Sd({pgn:i})),children:[uo(e),fo(t),mo(n)].filter(Boolean).join(` · `)},a))}),U(`div`,{class:`row end`,children:U(J,{onClick:r,children:B(`shell-cancel`)})})]})}function Ed({onClose:e}){let t=M(null),{error:n,attempt:r}=cc(),i=t=>r(()=>wd(t).then(e));return U(sc,{title:B(`analysis-open-title`),onClose:e,children:[U(`textarea`,{ref:t,rows:8,spellcheck:!1,"aria-label":B(`analysis-paste`),placeholder:B(`analysis-paste`)}),U(X,{error:n}),U(`div`,{class:`row end`,children:[U(ds,{label:B(`analysis-choose-file`),onFile:i}),U(J,{onClick:e,children:B(`shell-cancel`)}),U(J,{class:`primary`,onClick:()=>i(new Blob([t.current?.value??``])),children:B(`analysis-open`)})]})]})}async function ef(e){return!e.board.peek().isPlayed||(await dc(B(`analysis-played`),B(`analysis-make-copy`))&&await Cd(e),!1)}function tf({session:e}){let[t,n,r]=[I(!1),I(!1),I()],[{canUndo:i,canRedo:a,revision:o},s,c,l]=[e.board.value,e.nodes.value,e.key.value,e.node.value?.move],[u,d,f]=[lu.value===`true`&&!t.value,Ee(()=>nd(s,c),[s,c]),e.here.value],[p,m]=[()=>e.act(`undo`),()=>e.act(`redo`)],h=r.value?.revision===o?r.value.count:0;j(()=>h>0?tc(B(`analysis-deleted`,{count:h}),p):void 0,[o,h]);let g=()=>[lu.value,t.value]=[u?`false`:`true`,!1],_=()=>{t.value=!0,requestAnimationFrame(()=>[...document.querySelectorAll(`.notes textarea`)].at(-1)?.focus())},v=async()=>await ef(e)&&e.edit({kind:`makeMainLine`},c),y=async()=>{(d||await ef(e))&&(await e.edit({kind:`delete`},c),r.value={revision:e.board.peek().revision,count:rd(s,c)})};K({"mod+z":i&&p,"mod+shift+z":m,"mod+y":m,c:_,e:g,Delete:!!l&&y});let b=(e,t,r=!0)=>r&&U(J,{onClick:()=>(n.value=!1,t()),children:e});return U(x,{children:[U(hd,{session:e,onMenu:()=>n.value=e.key.peek()!==`0`}),U(`p`,{class:`caption`,title:f?.opening??void 0,children:[U(`span`,{role:`status`,children:f?.ending&&V(f.ending)}),!f?.ending&&f?.opening]}),t.value&&U(yd,{session:e}),u&&U(pu,{session:e}),U(`div`,{class:`edits`,children:[U(us,{icon:`undo`,label:B(`shell-undo`),disabled:!i,repeats:!0,onClick:p}),U(us,{icon:`redo`,label:B(`analysis-redo`),disabled:!a,repeats:!0,onClick:m}),U(us,{icon:`comment`,label:B(`analysis-notes`),"aria-pressed":t.value,onClick:()=>t.value?t.value=!1:_()}),U(us,{icon:`book`,label:B(`explorer-title`),"aria-pressed":u,onClick:g}),U(us,{icon:`promote`,label:B(`analysis-main-line`),title:B(`analysis-make-main-line`),"aria-label":B(`analysis-make-main-line`),disabled:!d,onClick:v}),U(us,{icon:`remove`,label:B(`analysis-delete`),title:B(`analysis-delete-from-here`),"aria-label":B(`analysis-delete-from-here`),disabled:!l,onClick:y})]}),n.value&&l&&U(sc,{title:L(l,!0),onClose:()=>n.value=!1,children:U(`div`,{class:`choices`,children:[b(B(`analysis-comment`),_),b(B(`analysis-promote`),()=>e.edit({kind:`promote`},c),d),b(B(`analysis-make-main-line`),v,d),b(B(`analysis-delete-from-here`),y),b(B(`shell-cancel`),()=>void 0)]})})]})}var nf=class{route;listener;isOpen=F(!1);farewell=F();socket;constructor(e,t){this.route=e,this.listener=t}open(){this.close(),this.farewell.value=void 0;let e=this.socket=new WebSocket(`ws://${location.host}${So(this.route)}`);e.onopen=()=>{let e=this.listener.greeting();e!==void 0&&this.send(e),this.isOpen.value=!0},e.onmessage=e=>{let t=JSON.parse(e.data);`closing`in t?this.farewell.value=t.closing:this.listener.hear(t)},e.onclose=async()=>{this.isOpen.value=!1,this.farewell.value||(await bo()||await vo(),this.socket===e&&this.open())}}send(e){return this.socket?.readyState===WebSocket.OPEN&&(this.socket.send(JSON.stringify(e)),!0)}close(){this.socket&&(this.socket.onopen=this.socket.onclose=this.socket.onmessage=null,this.socket.close(),this.socket=void 0,this.isOpen.value=!1)}};function rf(e,t){let n=M(t);n.current=t;let r=Ee(()=>new nf(e,{greeting:()=>n.current.greeting(),hear:e=>n.current.hear(e)}),[e]);return j(()=>(r.open(),()=>r.close()),[r]),r}var af=14,of=5,sf=.1;function cf({lines:e,isThreat:t}){return e.slice(0,of).flatMap(({score:n,moves:[r]},i)=>{let a=1-Math.abs(n.share-(e[0]?.score.share??0))/sf;return!r||a<=0?[]:[i===0?En(r,t?`paleRed`:`paleBlue`):En(r,`paleGrey`,Math.round(3+8*a))]})}function lf({line:e,onPlay:t}){let n=M([]),r=t=>e.moves.slice(0,t+1).map(e=>e.uci);return U(`div`,{class:`line`,children:[U(yl,{score:e.score}),U(`span`,{children:e.moves.slice(0,af).map((e,i)=>U(J,{class:`move`,tabIndex:i===0?0:-1,disabled:!t,onPointerDown:()=>n.current=r(i),onKeyDown:()=>n.current=[],onClick:()=>t?.(n.current.length>0?n.current.splice(0):r(i)),children:L(e,i===0)},i))})]})}function uf({lines:[e],remembered:t,done:n,nodesPerSecond:r,note:i}){let a=(r/1e6).toLocaleString(z.value,{minimumFractionDigits:1,maximumFractionDigits:1}),o=t?B(`engine-remembered`):!n&&r>0&&B(`engine-speed`,{millions:a});return[e&&B(`engine-depth`,{depth:e.depth}),o,i&&V(i)].filter(Boolean).join(` · `)}function df({session:e,findings:t,isThreat:n}){let[r,i,a]=[e.here.value,e.key.value,Number(ou.value)],o=r?.score?void 0:r?.path,s=M({key:i,request:{id:0,lines:a,threat:n,deeper:!1}}),c=rf(`analysis`,{greeting:()=>s.current.request,hear:e=>{e.id===s.current.request.id&&(t.value={...e,key:s.current.key,isThreat:s.current.request.threat})}}),l=e=>{s.current={key:i,request:{id:s.current.request.id+1,path:o,lines:a,threat:n,deeper:e}},c.send(s.current.request)};j(()=>(l(!1),()=>void(t.value=void 0)),[i,o!==void 0,a,n]);let u=t.value?.key===i?t.value:void 0,d=u?.isThreat?void 0:t=>e.play(t,i),f=u?.lines[0]?.moves[0];K({b:f&&d&&(()=>d([f.uci]))});let{value:p}=c.farewell;return U(x,{children:[U(`p`,{class:`engine-status`,children:[U(`span`,{children:p?V(p):r?.score?B(`engine-over`):u?uf(u):B(`engine-thinking`)}),p&&U(J,{class:`link`,onClick:()=>c.open(),children:B(`shell-retry`)}),u?.done&&f&&U(J,{class:`link`,onClick:()=>l(!0),children:B(`engine-deeper`)})]}),U(`div`,{class:`lines`,style:{"--rows":a},children:[r?.score&&U(`div`,{class:`line`,children:U(yl,{score:r.score})}),u?.lines.map((e,t)=>U(lf,{line:e,onPlay:d},t))]})]})}function ff(e){let t=I(!1),n=au.value===`true`,r=e=>au.value=e?`true`:`false`;K({l:()=>r(!n),x:n&&(()=>t.value=!t.value)});let i=[`1`,`2`,`3`,`5`].map(e=>[e,B(`engine-line-count`,{count:Number(e)})]);return U(`section`,{class:`engine`,"aria-label":B(`engine-switch`),children:[U(`div`,{class:`row`,children:[U(pc,{label:B(`engine-switch`),checked:n,onChange:r}),U(pc,{label:B(`engine-threat`),checked:t.value,disabled:!n,onChange:e=>t.value=e}),U(Z,{bare:!0,label:B(`engine-lines`),options:[...i,[`256`,B(`engine-every-move`)]],value:ou.value,onChange:e=>ou.value=e})]}),n&&U(df,{...e,isThreat:t.value})]})}var pf=`ferz.analysis`,mf=async function(){let e=sa(`engine`);if(e&&(au.value=e.isOn?`true`:`false`,ou.value=iu.find(t=>t===e.lines)??ou.peek(),localStorage.removeItem(`ferz.engine`)),!xo)for(let e of[localStorage,sessionStorage]){let t=e.getItem(pf);t!==null&&(await W(`boards`,{from:{kept:JSON.parse(t)}}),e.removeItem(pf))}}().catch(()=>void 0),hf=Object.entries({green:`#15781b`,red:`#882020`,blue:`#003088`,yellow:`#e68f00`});function gf({pen:e}){let t=()=>e.value=e.peek()?void 0:`green`,n=()=>{let e=document.querySelector(`.board`);t()?e?.focus():e?.blur()};return K({d:n,Escape:e.value&&n}),U(Y,{icon:`arrow`,label:B(`draw-switch`),"aria-pressed":!!e.value,onClick:t})}function _f({session:e,pen:t}){return K(Object.fromEntries(hf.map(([e],n)=>[n+1,()=>t.value=e]))),U(`div`,{class:`pens`,role:`group`,"aria-label":B(`draw-switch`),children:[hf.map(([e,n])=>U(J,{class:`pen`,style:{"--ink":n},title:B(`draw-${e}`),"aria-label":B(`draw-${e}`),"aria-pressed":e===t.value,onClick:()=>t.value=e},e)),U(J,{class:`link`,disabled:!e.node.value?.notes?.drawings.length,onClick:()=>e.edit({kind:`draw`,drawings:[]}),children:B(`draw-clear`)}),U(`p`,{class:`faint`,children:B(`draw-help`)})]})}var vf=class{settled=Promise.resolve();add(e){let t=this.settled.then(e);return this.settled=t.catch(()=>void 0),t.then()}};function yf(e,t,n){let r=t?.next.find(({move:e})=>e.uci===n||e.san===n)??t?.next.find(({move:e})=>e.san.startsWith(`O-O`)&&e.from+e.to===n);if(!e||!r)return;let{key:i,move:a}=r;return e.children.includes(i)?{key:i,nodes:[]}:{key:i,nodes:[{...e,children:[...e.children,i]},{key:i,move:a,parent:e.key,children:[]}]}}var bf=250,xf=class{board;guess=F();nodes=tn(()=>Eu(this.saved.value,this.guess.value??[]));key=F(`0`);orientation=F(`white`);node=tn(()=>this.nodes.value.get(this.key.value));here=tn(()=>this.position.value?.key===this.key.value?this.position.value:void 0);unsaved=F(0);saved=F(new Map);inverses=[];position=F();route;queue=new vf;queued=0;steps=0;isLookQueued=!1;markTimer;constructor(e){this.board=F(e),this.route=`boards/${e.id}`,this.orientation.value=e.orientation,this.take(e,!0)}visit(e){e&&e!==this.key.peek()&&(this.steps++,this.key.value=e,this.refresh(),clearTimeout(this.markTimer),this.markTimer=setTimeout(()=>this.mark(),bf))}flip(){this.orientation.value=Cn(this.orientation.peek()),this.mark()}refresh(){this.isLookQueued||(this.isLookQueued=!0,this.inTurn(()=>(this.isLookQueued=!1,this.send(`look`,this.key.peek(),this.steps))))}async play(e,t){let[n,r]=[this.key.peek(),()=>ys(this.node.peek()?.move?.san??``)];try{let i=this.act({edit:{kind:`play`,moves:e}},t),a=this.key.peek()!==n;a&&r(),await i,a||r()}catch(e){throw vs(`refused`),e}}edit(e,t=this.key.peek()){return this.act({edit:e},t)}act(e,t){let n=t===void 0||t===this.key.peek()?this.steps:void 0,[r,i]=[this.key.peek(),n===void 0?void 0:this.foresee(e)];return pt(()=>{this.unsaved.value++,i&&([this.guess.value,this.key.value]=[i.nodes,i.key])}),this.inTurn(()=>i?this.send(e,r,n).finally(()=>this.withdrawGuess(r)):this.send(e,t??this.key.peek(),n)).finally(()=>this.unsaved.value--)}settled(){return this.queue.settled}editOnLeaving(e,t){es(this.route,{revision:this.board.peek().revision,node:t,action:{edit:e}})}leave(){this.markTimer!==void 0&&this.mark()}mark(){clearTimeout(this.markTimer),this.markTimer=void 0,es(`${this.route}/mark`,{node:this.key.peek(),orientation:this.orientation.peek()})}foresee(e){if(this.queued>0||go.peek()!==`open`)return;if(e===`undo`)return this.inverses.at(-1);let[t,n]=typeof e==`object`&&e.edit.kind===`play`?e.edit.moves:[];return t&&!n?yf(this.node.peek(),this.here.peek(),t):void 0}withdrawGuess(e){this.guess.peek()&&pt(()=>[this.guess.value,this.key.value]=[void 0,e])}keepInverse(e,t,n){let r=n.revision-this.board.peek().revision,i=r===1&&!n.refusal;if(i&&e===`undo`)this.inverses.pop();else if(i&&typeof e==`object`){let e=n.nodes.flatMap(({key:e})=>this.saved.peek().get(e)??[]);this.inverses=[...this.inverses,{key:t,nodes:e}].slice(-50)}else r!==0&&(this.inverses=[])}inTurn(e){return this.queued++,this.queue.add(()=>e().finally(()=>this.queued--))}async send(e,t,n){let{revision:r}=this.board.peek(),i=await W(this.route,{revision:r,node:t,action:e}),a=n===this.steps,o=a&&i.revision===r&&i.here.key!==t;if(this.keepInverse(e,t,i),this.take(i,a),o&&this.mark(),!a&&e!==`look`&&this.refresh(),i.refusal)throw new To(i.refusal)}take(e,t){pt(()=>{this.board.value=e,this.saved.value=Eu(this.saved.peek(),e.nodes),this.guess.value=void 0,t&&(this.key.value=e.here.key),e.here.key===this.key.peek()&&(this.position.value=e.here)})}},Sf=`ABCDE`,Cf=`abcde`,wf=new Map([[`ArrowLeft`,[0,-1,0]],[`ArrowRight`,[0,1,0]],[`ArrowUp`,[0,0,1]],[`ArrowDown`,[0,0,-1]],[`PageUp`,[1,0,0]],[`PageDown`,[-1,0,0]]]);function Tf(e,t,n){return`${Sf[e]}${Cf[t]}${n+1}`}function Ef(e,t,n){let r=wf.get(t),i=n===`white`?1:-1,a=(e,t)=>Math.min(4,Math.max(0,e+t));return r&&Tf(a(`ABCDE`.indexOf(e.charAt(0)),r[0]),a(Cf.indexOf(e.charAt(1)),i*r[1]),a(Number(e[2])-1,i*r[2]))}function ep(e){let t=new Map;return e.split(` `)[0]?.split(`|`).forEach((e,n)=>e.split(`/`).forEach((e,r)=>[...e.replace(/\d/g,e=>`.`.repeat(Number(e)))].forEach((e,i)=>{let a=Sn.get(e.toLowerCase());a&&t.set(Tf(n,i,4-r),{color:e<`a`?`white`:`black`,role:a})}))),t}function tp({color:e,letters:t,column:n=0,upward:r,onAnswer:i}){let a=M(null),o=M(!1);return j(()=>{let e=document.activeElement;return a.current?.querySelector(`button`)?.focus({preventScroll:!0}),()=>void(e instanceof HTMLElement&&e.focus({preventScroll:!0}))},[]),U(`div`,{ref:a,class:`promotion`,onPointerDown:()=>o.current=!0,onClick:e=>(o.current||e.detail===0)&&i(e.target.closest(`button`)?.value),onKeyDown:e=>{e.stopPropagation(),e.key===`Escape`&&i()},children:U(`div`,{class:H(r&&`upward`),style:{left:`${12.5*n}%`},children:[...Sn].filter(([e])=>t.includes(e)).map(([t,n])=>U(`button`,{type:`button`,value:t,"aria-label":B(`board-promote`,{piece:n}),children:U(no,{color:e,role:n})},t))})})}function np({view:e,orientation:t,last:n,movable:r,onMove:i,promotions:a=``,premove:o,onPremove:s,shapes:c=[]}){let l=M(null),[u,d]=k(),[f,p]=k(),[m,h]=k(`Cc3`),[g,_]=k();j(()=>_(void 0),[e.fen,r]);let v=ep(e.fen),y=e=>r!==void 0&&v.get(e)?.color===r,b=u&&y(u)?u:void 0,x=r===e.turn?e.legal.filter(e=>e.from===b).map(e=>e.to):[],S=(t,n=!1)=>{let a=y(t)&&!n;d(a&&t!==b?t:void 0),!b||a?s?.():r===e.turn?er(e,b,t)?_({from:b,to:t}):i?.(b+t):s?.({from:b,to:t})},C=(e,t)=>{e.target.releasePointerCapture(e.pointerId),e.button===0&&S(t)},w=e=>{let n=Ef(m,e.key,t);n&&e.target.matches(`:focus-visible`)&&(l.current?.querySelector(`[value=${n}]`)?.focus(),e.preventDefault())},[T,ee]=t===`white`?[`1`,`a`]:[`5`,`e`],E=(t,r)=>{let i=v.get(t),a=e=>t===e?.from||t===e?.to;return U(`button`,{type:`button`,class:`cell ${H(r&&`dark`,a(n)&&`last`,e.check&&i?.role===`king`&&i.color===e.turn&&`check`,(t===b||a(o))&&`selected`,x.includes(t)&&`target`,t.slice(1)===f?.slice(1)&&`under`,...c.map(({orig:e,dest:t=e,brush:n})=>a({from:e,to:t})&&n))}`,value:t,tabIndex:t===m?0:-1,"aria-label":i?`${t}, ${to(i.color,i.role)}`:t,onPointerDown:e=>C(e,t),onPointerUp:e=>e.button===0&&b&&b!==t&&S(t,!0),onClick:e=>e.detail===0&&S(t),onPointerEnter:()=>p(t),onPointerLeave:()=>p(void 0),onFocus:()=>h(t),onKeyDown:w,children:[i&&U(no,{...i}),t[1]===ee&&U(`small`,{class:`rank`,"data-line":t[2]}),t[2]===T&&U(`small`,{class:`file`,"data-line":t[1]})]},t)},te=(e,t)=>{_(void 0),t&&i?.(e.from+e.to+t)};return U(`div`,{ref:l,class:`cube`,role:`group`,"aria-label":B(`board-cube-label`),children:[[...Sf].map((e,n)=>U(`div`,{class:`level`,children:[U(`b`,{title:B(`board-level`,{level:e}),children:e}),U(`div`,{class:`cells`,children:function(e,t){let n=Array.from({length:25},(t,n)=>Tf(e,n%5,4-Math.floor(n/5)));return t===`white`?n:n.reverse()}(n,t).map((e,t)=>E(e,(n+t)%2==0))})]},e)),U(`p`,{class:`legend`,children:B(`board-cube-legend`)}),g&&U(tp,{color:e.turn,letters:a,onAnswer:e=>te(g,e)})]})}var rp=[`white`,`black`],ip=[`a`,`b`,`c`,`d`,`e`,`f`,`g`,`h`],ap=[`1`,`2`,`3`,`4`,`5`,`6`,`7`,`8`],op=[...ap].reverse(),sp=ip.flatMap(e=>ap.map(t=>e+t)),cp=e=>e.every(e=>e>=0&&e<=7)?sp[8*e[0]+e[1]]:void 0,lp=e=>cp(e),Q=e=>[e.charCodeAt(0)-97,e.charCodeAt(1)-49],up=sp.map(Q),dp=sp.map((e,t)=>({key:e,pos:up[t]}));function fp(e){let t,n=()=>(t===void 0&&(t=e()),t);return n.clear=()=>{t=void 0},n}var pp=()=>{let e;return{start(){e=performance.now()},cancel(){e=void 0},stop(){if(!e)return 0;let t=performance.now()-e;return e=void 0,t}}},mp=e=>e===`white`?`black`:`white`,hp=(e,t)=>(e[0]-t[0])**2+(e[1]-t[1])**2,gp=(e,t)=>e.role===t.role&&e.color===t.color,_p=(e,t)=>e[0]===t[0]&&e[1]===t[1],vp=e=>(t,n)=>[(n?t[0]:7-t[0])*e.width/8,(n?7-t[1]:t[1])*e.height/8],yp=(e,t)=>{e.style.transform=`translate(${t[0]}px,${t[1]}px)`},bp=(e,t,n=1)=>{e.style.transform=`translate(${t[0]}px,${t[1]}px) scale(${n})`},xp=(e,t)=>{e.style.visibility=t?`visible`:`hidden`},Sp=e=>{if(e.clientX||e.clientX===0)return[e.clientX,e.clientY];if(e.targetTouches?.[0])return[e.targetTouches[0].clientX,e.targetTouches[0].clientY]},Cp=fp(()=>!(`ontouchstart`in window)&&[`macintosh`,`firefox`].every(e=>navigator.userAgent.toLowerCase().includes(e))),wp=e=>e.button===2&&!(e.ctrlKey&&Cp()),Tp=(e,t)=>{let n=document.createElement(e);return t&&(n.className=t),n};function Ep(e,t,n){let r=Q(e);return t||(r[0]=7-r[0],r[1]=7-r[1]),[n.left+n.width*r[0]/8+n.width/16,n.top+n.height*(7-r[1])/8+n.height/16]}var em=(e,t)=>Math.abs(e-t),tm=(e,t,n,r)=>em(e,n)*em(t,r)===2,nm=(e,t,n,r)=>e===n!=(t===r),rm=(e,t,n,r)=>em(e,n)===em(t,r)&&e!==n,im=(e,t,n,r)=>nm(e,t,n,r)||rm(e,t,n,r),am=(e,t,n,r)=>Math.max(em(e,n),em(t,r))===1,om=(e,t,n,r,i)=>{let a=i?1:-1;return e===n&&(r===t+a||r===t+2*a&&(i?t<=1:t>=6))},sm=(e,t,n,r)=>{let i=n-e,a=r-t;if(i&&a&&Math.abs(i)!==Math.abs(a))return[];let o=Math.sign(i),s=Math.sign(a),c=[],l=e+o,u=t+s;for(;l!==n||u!==r;)c.push([l,u]),l+=o,u+=s;return c.map(cp).filter(e=>e!==void 0)},cm=e=>em(e.orig.pos[0],e.dest.pos[0])<=1&&(em(e.orig.pos[0],e.dest.pos[0])===1?e.dest.pos[1]===e.orig.pos[1]+(e.color===`white`?1:-1):om(...e.orig.pos,...e.dest.pos,e.color===`white`)),lm=e=>tm(...e.orig.pos,...e.dest.pos),um=e=>rm(...e.orig.pos,...e.dest.pos),dm=e=>nm(...e.orig.pos,...e.dest.pos),fm={pawn:cm,knight:lm,bishop:um,rook:dm,queen:e=>um(e)||dm(e),king:e=>am(...e.orig.pos,...e.dest.pos)||e.orig.pos[1]===e.dest.pos[1]&&e.orig.pos[1]===(e.color===`white`?0:7)&&(e.orig.pos[0]===4&&(e.dest.pos[0]===2&&e.rookFilesFriendlies.includes(0)||e.dest.pos[0]===6&&e.rookFilesFriendlies.includes(7))||e.rookFilesFriendlies.includes(e.dest.pos[0]))};function pm(e,t){let n=e.pieces,r=n.get(t);if(!r||r.color===e.turnColor)return[];let i=r.color,a=new Map([...n].filter(([e,t])=>t.color===i)),o=new Map([...n].filter(([e,t])=>t.color===mp(i))),s={key:t,pos:Q(t)},c=t=>fm[r.role](t)&&e.premovable.additionalPremoveRequirements(t),l={orig:s,role:r.role,allPieces:n,friendlies:a,enemies:o,color:i,rookFilesFriendlies:Array.from(n).filter(([e,t])=>e[1]===(i===`white`?`1`:`8`)&&t.color===i&&t.role===`rook`).map(([e])=>Q(e)[0]),lastMove:e.lastMove};return dp.filter(e=>c({...l,dest:e})).map(e=>e.key)}function mm(e,...t){e&&setTimeout(()=>e(...t),1)}function hm(e){e.premovable.current&&(e.premovable.current=void 0,mm(e.premovable.events.unset))}function gm(e){let t=e.predroppable;t.current&&(t.current=void 0,mm(t.events.unset))}function _m(e,t,n){if(!e.autoCastle)return!1;let r=e.pieces.get(t);if(!r||r.role!==`king`)return!1;let i=Q(t),a=Q(n);if(i[1]!==0&&i[1]!==7||i[1]!==a[1])return!1;i[0]===4&&!e.pieces.has(n)&&(a[0]===6?n=lp([7,a[1]]):a[0]===2&&(n=lp([0,a[1]])));let o=e.pieces.get(n);return!o||o.color!==r.color||o.role!==`rook`?!1:(e.pieces.delete(t),e.pieces.delete(n),i[0]<a[0]?(e.pieces.set(lp([6,a[1]]),r),e.pieces.set(lp([5,a[1]]),o)):(e.pieces.set(lp([2,a[1]]),r),e.pieces.set(lp([3,a[1]]),o)),!0)}function vm(e,t,n){let r=e.pieces.get(t),i=e.pieces.get(n);if(t===n||!r)return!1;let a=i&&i.color!==r.color?i:void 0;return n===e.selected&&Tm(e),mm(e.events.move,t,n,a),_m(e,t,n)||(e.pieces.set(n,r),e.pieces.delete(t)),e.lastMove=[t,n],e.check=void 0,mm(e.events.change),a||!0}function ym(e,t,n,r){if(e.pieces.has(n)){if(r)e.pieces.delete(n);else return!1}return mm(e.events.dropNewPiece,t,n),e.pieces.set(n,t),e.lastMove=[n],e.check=void 0,mm(e.events.change),e.movable.dests=void 0,e.turnColor=mp(e.turnColor),!0}function bm(e,t,n){let r=vm(e,t,n);return r&&(e.movable.dests=void 0,e.turnColor=mp(e.turnColor),e.animation.current=void 0),r}function xm(e,t,n){if(eh(e,t,n)){let r=bm(e,t,n);if(r){let i=e.hold.stop();Tm(e);let a={premove:!1,ctrlKey:e.stats.ctrlKey,holdTime:i};return r!==!0&&(a.captured=r),mm(e.movable.events.after,t,n,a),!0}}else if(rh(e,t,n))return function(e,t,n,r){gm(e),e.premovable.current=[t,n],mm(e.premovable.events.set,t,n,r)}(e,t,n,{ctrlKey:e.stats.ctrlKey}),Tm(e),!0;return Tm(e),!1}function Sm(e,t,n,r){let i=e.pieces.get(t);i&&(th(e,t,n)||r)?(e.pieces.delete(t),ym(e,i,n,r),mm(e.movable.events.afterNewPiece,i.role,n,{premove:!1,predrop:!1})):i&&ih(e,t,n)?function(e,t,n){hm(e),e.predroppable.current={role:t,key:n},mm(e.predroppable.events.set,t,n)}(e,i.role,n):(hm(e),gm(e)),e.pieces.delete(t),Tm(e)}function Cm(e,t,n){if(mm(e.events.select,t),e.selected){if(e.selected===t&&!e.draggable.enabled){Tm(e),e.hold.cancel();return}if((e.selectable.enabled||n)&&e.selected!==t&&xm(e,e.selected,t)){e.stats.dragged=!1;return}}(e.selectable.enabled||e.draggable.enabled)&&(Em(e,t)||nh(e,t))&&(wm(e,t),e.hold.start())}function wm(e,t){e.selected=t,nh(e,t)?e.premovable.customDests||(e.premovable.dests=pm(e,t)):e.premovable.dests=void 0}function Tm(e){e.selected=void 0,e.premovable.dests=void 0,e.hold.cancel()}function Em(e,t){let n=e.pieces.get(t);return!!n&&(e.movable.color===`both`||e.movable.color===n.color&&e.turnColor===n.color)}var eh=(e,t,n)=>t!==n&&Em(e,t)&&(e.movable.free||!!e.movable.dests?.get(t)?.includes(n));function th(e,t,n){let r=e.pieces.get(t);return!!r&&(t===n||!e.pieces.has(n))&&(e.movable.color===`both`||e.movable.color===r.color&&e.turnColor===r.color)}function nh(e,t){let n=e.pieces.get(t);return!!n&&e.premovable.enabled&&e.movable.color===n.color&&e.turnColor!==n.color}var rh=(e,t,n)=>t!==n&&nh(e,t)&&(e.premovable.customDests?.get(t)??pm(e,t)).includes(n);function ih(e,t,n){let r=e.pieces.get(t),i=e.pieces.get(n);return!!r&&(!i||i.color!==e.movable.color)&&e.predroppable.enabled&&(r.role!==`pawn`||n[1]!==`1`&&n[1]!==`8`)&&e.movable.color===r.color&&e.turnColor!==r.color}function ah(e){let t=e.premovable.current;if(!t)return!1;let n=t[0],r=t[1],i=!1;if(eh(e,n,r)){let t=bm(e,n,r);if(t){let a={premove:!0};t!==!0&&(a.captured=t),mm(e.movable.events.after,n,r,a),i=!0}}return hm(e),i}function oh(e,t){let n=e.predroppable.current,r=!1;return n?(t(n)&&ym(e,{role:n.role,color:e.movable.color},n.key)&&(mm(e.movable.events.afterNewPiece,n.role,n.key,{premove:!1,predrop:!0}),r=!0),gm(e),r):!1}function sh(e){hm(e),gm(e),Tm(e)}function ch(e){e.movable.color=e.movable.dests=e.animation.current=void 0,sh(e)}function lh(e,t,n){let r=Math.floor(8*(e[0]-n.left)/n.width);t||(r=7-r);let i=7-Math.floor(8*(e[1]-n.top)/n.height);return t||(i=7-i),r>=0&&r<8&&i>=0&&i<8?cp([r,i]):void 0}function uh(e,t,n,r){let i=Q(e),a=up.filter(e=>_p(i,e)||im(i[0],i[1],e[0],e[1])||tm(i[0],i[1],e[0],e[1])),o=a.map(e=>Ep(lp(e),n,r)).map(e=>hp(t,e)),[,s]=o.reduce((e,t,n)=>e[0]<t?e:[t,n],[o[0],0]);return cp(a[s])}var dh=e=>e.orientation===`white`,fh=`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR`,ph={p:`pawn`,r:`rook`,n:`knight`,b:`bishop`,q:`queen`,k:`king`},mh={pawn:`p`,rook:`r`,knight:`n`,bishop:`b`,queen:`q`,king:`k`};function hh(e){e===`start`&&(e=fh);let t=new Map,n=7,r=0;for(let i of e)switch(i){case` `:case`[`:return t;case`/`:if(--n<0)return t;r=0;break;case`~`:{let e=cp([r-1,n]),i=e&&t.get(e);i&&(i.promoted=!0);break}default:{let e=i.charCodeAt(0);if(e<57)r+=e-48;else{let e=i.toLowerCase(),a=cp([r,n]);a&&t.set(a,{role:ph[e],color:i===e?`black`:`white`}),++r}}}return t}function gh(e){return op.map(t=>ip.map(n=>{let r=e.get(n+t);if(r){let e=mh[r.role];return r.color===`white`&&(e=e.toUpperCase()),r.promoted&&(e+=`~`),e}return`1`}).join(``)).join(`/`).replace(/1{2,}/g,e=>e.length.toString())}function _h(e,t){t.animation&&(yh(e.animation,t.animation),(e.animation.duration||0)<70&&(e.animation.enabled=!1))}function vh(e,t){if(t.movable?.dests&&(e.movable.dests=void 0),t.drawable?.autoShapes&&(e.drawable.autoShapes=[]),yh(e,t),t.fen&&(e.pieces=hh(t.fen),e.drawable.shapes=t.drawable?.shapes||[]),`check`in t&&function(e,t){if(e.check=void 0,t===!0&&(t=e.turnColor),t)for(let[n,r]of e.pieces)r.role===`king`&&r.color===t&&(e.check=n)}(e,t.check||!1),`lastMove`in t&&!t.lastMove?e.lastMove=void 0:t.lastMove&&(e.lastMove=t.lastMove),e.selected&&wm(e,e.selected),_h(e,t),!e.movable.rookCastle&&e.movable.dests){let t=e.movable.color===`white`?`1`:`8`,n=`e`+t,r=e.movable.dests.get(n),i=e.pieces.get(n);if(!r||!i||i.role!==`king`)return;e.movable.dests.set(n,r.filter(e=>!(e===`a`+t&&r.includes(`c`+t))&&!(e===`h`+t&&r.includes(`g`+t))))}}function yh(e,t){for(let n in t)n!==`__proto__`&&n!==`constructor`&&Object.prototype.hasOwnProperty.call(t,n)&&(Object.prototype.hasOwnProperty.call(e,n)&&bh(e[n])&&bh(t[n])?yh(e[n],t[n]):e[n]=t[n])}function bh(e){if(typeof e!=`object`||!e)return!1;let t=Object.getPrototypeOf(e);return t===Object.prototype||t===null}var xh=(e,t)=>t.animation.enabled?eg(e,t):Sh(e,t);function Sh(e,t){let n=e(t);return t.dom.redraw(),n}var Ch=(e,t)=>({key:e,pos:Q(e),piece:t}),wh=(e,t)=>t.sort((t,n)=>hp(e.pos,t.pos)-hp(e.pos,n.pos))[0];function Th(e,t){let n=new Map,r=[],i=new Map,a=[],o=[],s=new Map,c,l,u;for(let[t,n]of e)s.set(t,Ch(t,n));for(let e of sp)c=t.pieces.get(e),l=s.get(e),c?l?gp(c,l.piece)||(a.push(l),o.push(Ch(e,c))):o.push(Ch(e,c)):l&&a.push(l);for(let e of o)(l=wh(e,a.filter(t=>gp(e.piece,t.piece))))&&(u=[l.pos[0]-e.pos[0],l.pos[1]-e.pos[1]],n.set(e.key,u.concat(u)),r.push(l.key));for(let e of a)r.includes(e.key)||i.set(e.key,e.piece);return{anims:n,fadings:i}}function Eh(e,t){let n=e.animation.current;if(n===void 0){e.dom.destroyed||e.dom.redrawNow();return}let r=1-(t-n.start)*n.frequency;if(r<=0)e.animation.current=void 0,e.dom.redrawNow();else{let t=tg(r);for(let e of n.plan.anims.values())e[2]=e[0]*t,e[3]=e[1]*t;e.dom.redrawNow(!0),requestAnimationFrame((t=performance.now())=>Eh(e,t))}}function eg(e,t){let n=new Map(t.pieces),r=e(t),i=Th(n,t);if(i.anims.size||i.fadings.size){let e=t.animation.current&&t.animation.current.start;t.animation.current={start:performance.now(),frequency:1/t.animation.duration,plan:i},e||Eh(t,performance.now())}else t.dom.redraw();return r}var tg=e=>e<.5?4*e*e*e:(e-1)*(2*e-2)*(2*e-2)+1,ng=[`green`,`red`,`blue`,`yellow`];function rg(e,t){if(t.touches&&t.touches.length>1)return;t.stopPropagation(),t.preventDefault(),t.ctrlKey?Tm(e):sh(e);let n=Sp(t),r=lh(n,dh(e),e.dom.bounds());r&&(e.drawable.current={orig:r,pos:n,brush:function(e){let t=(e.shiftKey||e.ctrlKey)&&wp(e),n=e.altKey||e.metaKey||e.getModifierState?.(`AltGraph`);return ng[+!!t+(n?2:0)]}(t),snapToValidMove:e.drawable.defaultSnapToValidMove},ig(e))}function ig(e){requestAnimationFrame(()=>{let t=e.drawable.current;if(t){let n=lh(t.pos,dh(e),e.dom.bounds());n||(t.snapToValidMove=!1);let r=t.snapToValidMove?uh(t.orig,t.pos,dh(e),e.dom.bounds()):n;r!==t.mouseSq&&(t.mouseSq=r,t.dest=r===t.orig?void 0:r,e.dom.redrawNow()),ig(e)}})}function ag(e,t){e.drawable.current&&(e.drawable.current.pos=Sp(t))}function og(e){let t=e.drawable.current;t&&(t.mouseSq&&ug(e.drawable,t),sg(e))}function sg(e){e.drawable.current&&(e.drawable.current=void 0,e.dom.redraw())}var cg=(e,t)=>e.orig===t.orig&&e.dest===t.dest,lg=(e,t)=>e.brush===t.brush;function ug(e,t){let n=e.shapes.find(e=>cg(e,t));n&&(e.shapes=e.shapes.filter(e=>!cg(e,t))),n&&lg(n,t)||e.shapes.push({orig:t.orig,dest:t.dest,brush:t.brush}),dg(e)}function dg(e){e.onChange&&e.onChange(e.shapes)}function fg(e,t){if(!(e.trustAllEvents||t.isTrusted)||t.buttons!==void 0&&t.buttons>1||t.touches&&t.touches.length>1)return;let n=e.dom.bounds(),r=Sp(t),i=lh(r,dh(e),n);if(!i)return;let a=e.pieces.get(i),o=e.selected;if(!o&&e.drawable.enabled&&(e.drawable.eraseOnMovablePieceClick||!a||a.color!==e.turnColor)&&function(e){e.drawable.shapes.length&&(e.drawable.shapes=[],e.dom.redraw(),dg(e.drawable))}(e),t.cancelable!==!1&&(!t.touches||e.blockTouchScroll||a||o||pg(e,r)))t.preventDefault();else if(t.touches)return;let s=!!e.premovable.current,c=!!e.predroppable.current;e.stats.ctrlKey=t.ctrlKey,e.selected&&eh(e,e.selected,i)?xh(e=>Cm(e,i),e):Cm(e,i);let l=e.selected===i,u=yg(e,i);if(a&&u&&l&&function(e,t){let n=e.pieces.get(t);return!!n&&e.draggable.enabled&&(e.movable.color===`both`||e.movable.color===n.color&&(e.turnColor===n.color||e.premovable.enabled))}(e,i)){e.draggable.current={orig:i,piece:a,origPos:r,pos:r,started:e.draggable.autoDistance&&e.stats.dragged,element:u,previouslySelected:o,originTarget:t.target,keyHasChanged:!1},u.cgDragging=!0,u.classList.add(`dragging`);let s=e.dom.elements.ghost;s&&(s.className=`ghost ${a.color} ${a.role}`,yp(s,vp(n)(Q(i),dh(e))),xp(s,!0)),mg(e)}else s&&hm(e),c&&gm(e);e.dom.redraw()}function pg(e,t){let n=dh(e),r=e.dom.bounds(),i=(e.touchIgnoreRadius*r.width/16)**2*2;for(let a of e.pieces.keys())if(hp(Ep(a,n,r),t)<=i)return!0;return!1}function mg(e){requestAnimationFrame(()=>{let t=e.draggable.current;if(!t)return;e.animation.current?.plan.anims.has(t.orig)&&(e.animation.current=void 0);let n=e.pieces.get(t.orig);if(!n||!gp(n,t.piece))_g(e);else if(!t.started&&hp(t.pos,t.origPos)>=e.draggable.distance**2&&(t.started=!0),t.started){if(typeof t.element==`function`){let e=t.element();if(!e)return;e.cgDragging=!0,e.classList.add(`dragging`),t.element=e}let n=e.dom.bounds();yp(t.element,[t.pos[0]-n.left-n.width/16,t.pos[1]-n.top-n.height/16]),t.keyHasChanged||=t.orig!==lh(t.pos,dh(e),n)}mg(e)})}function hg(e,t){e.draggable.current&&(!t.touches||t.touches.length<2)&&(e.draggable.current.pos=Sp(t))}function gg(e,t){let n=e.draggable.current;if(!n)return;if(t.type===`touchend`&&t.cancelable!==!1&&t.preventDefault(),t.type===`touchend`&&n.originTarget!==t.target&&!n.newPiece){e.draggable.current=void 0;return}hm(e),gm(e);let r=lh(Sp(t)||n.pos,dh(e),e.dom.bounds());r&&n.started&&n.orig!==r?n.newPiece?Sm(e,n.orig,r,n.force):(e.stats.ctrlKey=t.ctrlKey,xm(e,n.orig,r)&&(e.stats.dragged=!0)):n.newPiece?e.pieces.delete(n.orig):e.draggable.deleteOnDropOff&&!r&&(e.pieces.delete(n.orig),mm(e.events.change)),(n.orig===n.previouslySelected||n.keyHasChanged)&&(n.orig===r||!r)?Tm(e):e.selectable.enabled||Tm(e),vg(e),e.draggable.current=void 0,e.dom.redraw()}function _g(e){let t=e.draggable.current;t&&(t.newPiece&&e.pieces.delete(t.orig),e.draggable.current=void 0,Tm(e),vg(e),e.dom.redraw())}function vg(e){let t=e.dom.elements;t.ghost&&xp(t.ghost,!1)}function yg(e,t){let n=e.dom.elements.board.firstChild;for(;n;){if(n.cgKey===t&&n.tagName===`PIECE`)return n;n=n.nextSibling}}function bg(e,t){e.exploding&&(t?e.exploding.stage=t:e.exploding=void 0,e.dom.redraw())}function xg(e,t){function n(){(function(e){e.orientation=mp(e.orientation),e.animation.current=e.draggable.current=e.selected=void 0})(e),t()}return{set(t){t.orientation&&t.orientation!==e.orientation&&n(),_h(e,t),(t.fen?xh:Sh)(e=>vh(e,t),e)},state:e,getFen:()=>gh(e.pieces),toggleOrientation:n,setPieces(t){xh(e=>function(e,t){for(let[n,r]of t)r?e.pieces.set(n,r):e.pieces.delete(n)}(e,t),e)},selectSquare(t,n){t?xh(e=>Cm(e,t,n),e):e.selected&&(Tm(e),e.dom.redraw())},move(t,n){xh(e=>vm(e,t,n),e)},newPiece(t,n){xh(e=>ym(e,t,n),e)},playPremove(){if(e.premovable.current){if(xh(ah,e))return!0;e.dom.redraw()}return!1},playPredrop(t){if(e.predroppable.current){let n=oh(e,t);return e.dom.redraw(),n}return!1},cancelPremove(){Sh(hm,e)},cancelPredrop(){Sh(gm,e)},cancelMove(){Sh(e=>{sh(e),_g(e)},e)},stop(){Sh(e=>{ch(e),_g(e)},e)},explode(t){(function(e,t){e.exploding={stage:1,keys:t},e.dom.redraw(),setTimeout(()=>{bg(e,2),setTimeout(()=>bg(e,void 0),120)},120)})(e,t)},setAutoShapes(t){Sh(e=>e.drawable.autoShapes=t,e)},setShapes(t){Sh(e=>e.drawable.shapes=t.slice(),e)},getKeyAtDomPos(t){return lh(t,dh(e),e.dom.bounds())},redrawAll:t,dragNewPiece(t,n,r){(function(e,t,n,r){e.pieces.set(`a0`,t),e.dom.redraw();let i=Sp(n);e.draggable.current={orig:`a0`,piece:t,origPos:i,pos:i,started:!0,element:()=>yg(e,`a0`),originTarget:n.target,newPiece:!0,force:!!r,keyHasChanged:!1},mg(e)})(e,t,n,r)},destroy(){ch(e),e.dom.unbind&&e.dom.unbind(),e.dom.destroyed=!0}}}function Sg(){return{pieces:hh(fh),orientation:`white`,turnColor:`white`,coordinates:!0,coordinatesOnSquares:!1,ranksPosition:`right`,autoCastle:!0,viewOnly:!1,disableContextMenu:!1,addPieceZIndex:!1,blockTouchScroll:!1,touchIgnoreRadius:1,pieceKey:!1,trustAllEvents:!1,highlight:{lastMove:!0,check:!0},animation:{enabled:!0,duration:200},movable:{free:!0,color:`both`,showDests:!0,events:{},rookCastle:!0},premovable:{enabled:!0,showDests:!0,castle:!0,additionalPremoveRequirements:e=>!0,events:{}},predroppable:{enabled:!1,events:{}},draggable:{enabled:!0,distance:3,autoDistance:!0,showGhost:!0,deleteOnDropOff:!1},dropmode:{active:!1},selectable:{enabled:!0},stats:{dragged:!(`ontouchstart`in window)},events:{},drawable:{enabled:!0,visible:!0,defaultSnapToValidMove:!0,eraseOnMovablePieceClick:!0,shapes:[],autoShapes:[],brushes:{green:{key:`g`,color:`#15781B`,opacity:1,lineWidth:10},red:{key:`r`,color:`#882020`,opacity:1,lineWidth:10},blue:{key:`b`,color:`#003088`,opacity:1,lineWidth:10},yellow:{key:`y`,color:`#e68f00`,opacity:1,lineWidth:10},paleBlue:{key:`pb`,color:`#003088`,opacity:.4,lineWidth:15},paleGreen:{key:`pg`,color:`#15781B`,opacity:.4,lineWidth:15},paleRed:{key:`pr`,color:`#882020`,opacity:.4,lineWidth:15},paleGrey:{key:`pgr`,color:`#4a4a4a`,opacity:.35,lineWidth:15},purple:{key:`purple`,color:`#68217a`,opacity:.65,lineWidth:10},pink:{key:`pink`,color:`#ee2080`,opacity:.5,lineWidth:10},white:{key:`white`,color:`white`,opacity:1,lineWidth:10},paleWhite:{key:`pwhite`,color:`white`,opacity:.6,lineWidth:10}},prevSvgHash:``},hold:pp()}}function Cg(e,t){let n=e.drawable,r=n.current,i=r&&r.mouseSq?r:void 0,a=new Map,o=e.dom.bounds(),s=n.autoShapes.filter(e=>!e.piece);for(let t of n.shapes.concat(s).concat(i?[i]:[])){if(!t.dest)continue;let n=a.get(t.dest)??new Set,r=b_(s_(Q(t.orig),e.orientation),o),i=b_(s_(Q(t.dest),e.orientation),o);n.add(S_(C_(r,i))),a.set(t.dest,n)}let c=[],l=i?n.shapes.findIndex(e=>cg(e,i)&&lg(e,i)):-1;for(let[e,t]of n.shapes.concat(s).entries()){let n=l!==-1&&l===e;c.push({shape:t,current:!1,pendingErase:n,hash:Eg(t,d_(t.dest,a),!1,o,n,f_(t.dest,a))})}i&&l===-1&&c.push({shape:i,current:!0,hash:Eg(i,d_(i.dest,a),!0,o,!1,f_(i.dest,a)),pendingErase:!1});let u=c.map(e=>e.hash).join(`;`);u!==e.drawable.prevSvgHash&&(e.drawable.prevSvgHash=u,wg(n,c,t),Tg(c,t,t=>r_(e,t,n.brushes,a,o)))}function wg(e,t,n){for(let r of[n.shapes,n.shapesBelow]){let i=r.querySelector(`defs`),a=t.filter(e=>r===n.shapesBelow==!!e.shape.below),o=new Map;for(let t of a.filter(e=>e.shape.dest&&e.shape.brush)){let n=m_(e.brushes[t.shape.brush],t.shape.modifiers),{key:r,color:i}=__(t.shape);r&&i&&o.set(r,{key:r,color:i,opacity:1,lineWidth:1}),o.set(n.key,n)}let s=new Set,c=i.firstElementChild;for(;c;)s.add(c.getAttribute(`cgKey`)),c=c.nextElementSibling;for(let[e,t]of o.entries())s.has(e)||i.appendChild(a_(t))}}function Tg(e,t,n){for(let[r,i]of[[t.shapes,t.custom],[t.shapesBelow,t.customBelow]]){let[a,o]=[r,i].map(e=>e.querySelector(`g`)),s=e.filter(e=>r===t.shapesBelow==!!e.shape.below),c=new Map;for(let e of s)c.set(e.hash,!1);for(let e of[a,o]){let t=[],n=e.firstElementChild,r;for(;n;)r=n.getAttribute(`cgHash`),c.has(r)?c.set(r,!0):t.push(n),n=n.nextElementSibling;for(let n of t)e.removeChild(n)}for(let e of s.filter(e=>!c.get(e.hash)))for(let t of n(e))t.isCustom?o.appendChild(t.el):a.appendChild(t.el)}}function Eg({orig:e,dest:t,brush:n,piece:r,modifiers:i,customSvg:a,label:o,below:s},c,l,u,d,f){return[u.width,u.height,l,d&&`pendingErase`,f,e,t,n,c&&`-`,r&&e_(r),i&&t_(i),a&&`custom-${n_(a.html)},${a.center?.[0]??`o`}`,o&&`label-${n_(o.text)}`,s&&`below`].filter(e=>e).join(`,`)}var e_=e=>[e.color,e.role,e.scale].filter(e=>e).join(`,`),t_=e=>[e.lineWidth,e.hilite].filter(e=>e).join(`,`);function n_(e){let t=0;for(let n=0;n<e.length;n++)t=(t<<5)-t+e.charCodeAt(n)>>>0;return t.toString()}function r_(e,{shape:t,current:n,pendingErase:r,hash:i},a,o,s){let c=b_(s_(Q(t.orig),e.orientation),s),l=t.dest?b_(s_(Q(t.dest),e.orientation),s):c,u=t.brush&&m_(a[t.brush],t.modifiers),d=o.get(t.dest),f=[];if(u){let e=p_($(`g`),{cgHash:i});f.push({el:e}),c[0]!==l[0]||c[1]!==l[1]?e.appendChild(i_(t,u,c,l,n,d_(t.dest,o),r)):e.appendChild(function(e,t,n,r,i){let a=h_(),o=(r.width+r.height)/(4*Math.max(r.width,r.height));return p_($(`circle`),{stroke:e.color,"stroke-width":a[+!n],fill:`none`,opacity:v_(e,n,i),cx:t[0],cy:t[1],r:o-a[1]/2})}(a[t.brush],c,n,s,r))}if(t.label){let e=t.label;e.fill??=t.brush&&a[t.brush].color;let n=t.brush?void 0:`tr`;f.push({el:o_(e,i,c,l,d,n),isCustom:!0})}if(t.customSvg){let e=t.customSvg.center??`orig`,[n,r]=e===`label`?T_(c,l,d).map(e=>e-.5):e===`dest`?l:c,a=p_($(`g`),{transform:`translate(${n},${r})`,cgHash:i});a.innerHTML=`<svg width="1" height="1" viewBox="0 0 100 100">${t.customSvg.html}</svg>`,f.push({el:a,isCustom:!0})}return f}function i_(e,t,n,r,i,a,o){function s(s){let c=y_(a&&!i),l=r[0]-n[0],u=r[1]-n[1],d=Math.atan2(u,l),f=Math.cos(d)*c,p=Math.sin(d)*c,m=__(e);return p_($(`line`),{stroke:s?m.color:t.color,"stroke-width":g_(t,i)*(s?1.14:1),"stroke-linecap":`round`,"marker-end":`url(#arrowhead-${s?m.key:t.key})`,opacity:e.modifiers?.hilite&&!o?1:v_(t,i,o),x1:n[0],y1:n[1],x2:r[0]-f,y2:r[1]-p})}if(!e.modifiers?.hilite)return s(!1);let c=p_($(`g`),{opacity:t.opacity}),l=p_($(`g`),{filter:`url(#cg-filter-blur)`});return l.appendChild(x_(n,r)),l.appendChild(s(!0)),c.appendChild(l),c.appendChild(s(!1)),c}function a_(e){let t=p_($(`marker`),{id:`arrowhead-`+e.key,orient:`auto`,overflow:`visible`,markerWidth:4,markerHeight:4,refX:e.key.startsWith(`hilite`)?1.86:2.05,refY:2});return t.appendChild(p_($(`path`),{d:`M0,0 V4 L3,2 Z`,fill:e.color})),t.setAttribute(`cgKey`,e.key),t}function o_(e,t,n,r,i,a){let o=.4,s=o*.75**e.text.length,c=T_(n,r,i),l=a===`tr`?.4:0,u=p_($(`g`),{transform:`translate(${c[0]+l},${c[1]-l})`,cgHash:t});u.appendChild(p_($(`circle`),{r:o/2,"fill-opacity":a?1:.8,"stroke-opacity":a?1:.7,"stroke-width":.03,fill:e.fill??`#666`,stroke:`white`}));let d=p_($(`text`),{"font-size":s,"font-family":`Noto Sans`,"text-anchor":`middle`,fill:`white`,y:.13*.75**e.text.length});return d.innerHTML=e.text,u.appendChild(d),u}var s_=(e,t)=>t===`white`?e:[7-e[0],7-e[1]],c_=(e,t)=>(e%t+t)%t,l_=(e,t)=>c_(e+t,16),u_=e=>[...e].some(t=>[-3,-2,-1,1,2,3].some(n=>e.has(l_(t,n)))),d_=(e,t)=>!!e&&t.has(e)&&u_(t.get(e)),$=e=>document.createElementNS(`http://www.w3.org/2000/svg`,e),f_=(e,t)=>e&&t.has(e)?t.get(e).size:0;function p_(e,t){for(let n in t)Object.prototype.hasOwnProperty.call(t,n)&&e.setAttribute(n,t[n]);return e}var m_=(e,t)=>t?{color:e.color,opacity:Math.round(e.opacity*10)/10,lineWidth:Math.round(t.lineWidth||e.lineWidth),key:[e.key,t.lineWidth].filter(e=>e).join(``)}:e,h_=()=>[3/64,4/64],g_=(e,t)=>(e.lineWidth||10)*(t?.85:1)/64;function __(e){let t=e.modifiers?.hilite;return{key:t&&`hilite-${t.replace(`#`,``)}`,color:t}}var v_=(e,t,n)=>(e.opacity||1)*(n?.6:t?.9:1),y_=e=>(e?20:10)/64;function b_(e,t){let n=Math.min(1,t.width/t.height),r=Math.min(1,t.height/t.width);return[(e[0]-3.5)*n,(3.5-e[1])*r]}function x_(e,t){let n={from:[Math.floor(Math.min(e[0],t[0])),Math.floor(Math.min(e[1],t[1]))],to:[Math.ceil(Math.max(e[0],t[0])),Math.ceil(Math.max(e[1],t[1]))]};return p_($(`rect`),{x:n.from[0],y:n.from[1],width:n.to[0]-n.from[0],height:n.to[1]-n.from[1],fill:`none`,stroke:`none`})}var S_=e=>c_(Math.round(e*8/Math.PI),16),C_=(e,t)=>Math.atan2(t[1]-e[1],t[0]-e[0])+Math.PI,w_=(e,t)=>Math.sqrt([e[0]-t[0],e[1]-t[1]].reduce((e,t)=>e+t*t,0));function T_(e,t,n){let r=w_(e,t),i=C_(e,t);if(n&&(r-=33/64,u_(n))){r-=10/64;let e=S_(i);e&1&&[-1,1].some(t=>n.has(l_(e,t)))&&(r-=.4)}return[e[0]-Math.cos(i)*r,e[1]-Math.sin(i)*r].map(e=>e+.5)}function E_(e,t){e.innerHTML=``,e.classList.add(`cg-wrap`);for(let n of rp)e.classList.toggle(`orientation-`+n,t.orientation===n);e.classList.toggle(`manipulable`,!t.viewOnly);let n=Tp(`cg-container`);e.appendChild(n);let r=Tp(`cg-board`),i,a,o,s,c,l;if(n.appendChild(r),t.drawable.visible&&([i,a]=[`cg-shapes-below`,`cg-shapes`].map(e=>e1(e,!0)),[o,s]=[`cg-custom-below`,`cg-custom-svgs`].map(e=>e1(e,!1)),c=Tp(`cg-auto-pieces`),n.appendChild(i),n.appendChild(o),n.appendChild(a),n.appendChild(s),n.appendChild(c)),t.coordinates){let e=t.orientation===`black`?` black`:``,r=t.ranksPosition===`left`?` left`:``;if(t.coordinatesOnSquares){let i=t.orientation===`white`?e=>e+1:e=>8-e;ip.forEach((t,a)=>n.appendChild(t1(ap.map(e=>t+e),`squares rank`+i(a)+e+r,a%2==0?`black`:`white`)))}else n.appendChild(t1(ap,`ranks`+e+r,t.ranksPosition===`right`==(t.orientation===`white`)?`white`:`black`)),n.appendChild(t1(ip,`files`+e,mp(t.orientation)))}return t.draggable.enabled&&t.draggable.showGhost&&(l=Tp(`piece`,`ghost`),xp(l,!1),n.appendChild(l)),{board:r,container:n,wrap:e,ghost:l,shapes:a,shapesBelow:i,custom:s,customBelow:o,autoPieces:c}}function e1(e,t){let n=p_($(`svg`),{class:e,viewBox:t?`-4 -4 8 8`:`-3.5 -3.5 8 8`,preserveAspectRatio:`xMidYMid slice`});return t&&n.appendChild(function(){let e=$(`defs`),t=p_($(`filter`),{id:`cg-filter-blur`});return t.appendChild(p_($(`feGaussianBlur`),{stdDeviation:`0.013`})),e.appendChild(t),e}()),n.appendChild($(`g`)),n}function t1(e,t,n){let r=Tp(`coords`,t),i;return e.forEach((e,t)=>{i=Tp(`coord`,`coord-${t%2==(n===`white`?0:1)?`light`:`dark`}`),i.textContent=e,r.appendChild(i)}),r}function n1(e,t){if(!e.dropmode.active)return;hm(e),gm(e);let n=e.dropmode.piece;if(n){e.pieces.set(`a0`,n);let r=Sp(t),i=r&&lh(r,dh(e),e.dom.bounds());i&&Sm(e,`a0`,i)}e.dom.redraw()}function r1(e,t){let n=e.dom.elements.board;if(`ResizeObserver`in window&&new ResizeObserver(t).observe(e.dom.elements.wrap),(e.disableContextMenu||e.drawable.enabled)&&n.addEventListener(`contextmenu`,e=>e.preventDefault()),e.viewOnly)return;let r=o1(e);n.addEventListener(`touchstart`,r,{passive:!1}),n.addEventListener(`mousedown`,r,{passive:!1})}function i1(e,t){let n=[];if(`ResizeObserver`in window||n.push(a1(document.body,`chessground.resize`,t)),!e.viewOnly){let t=s1(e,hg,ag),r=s1(e,gg,og);for(let e of[`touchmove`,`mousemove`])n.push(a1(document,e,t));for(let e of[`touchend`,`mouseup`])n.push(a1(document,e,r));let i=()=>e.dom.bounds.clear();n.push(a1(document,`scroll`,i,{capture:!0,passive:!0})),n.push(a1(window,`resize`,i,{passive:!0}))}return()=>n.forEach(e=>e())}function a1(e,t,n,r){return e.addEventListener(t,n,r),()=>e.removeEventListener(t,n,r)}var o1=e=>t=>{e.draggable.current?_g(e):e.drawable.current?sg(e):t.shiftKey||wp(t)?e.drawable.enabled&&rg(e,t):e.viewOnly||(e.dropmode.active?n1(e,t):fg(e,t))},s1=(e,t,n)=>r=>{e.drawable.current?e.drawable.enabled&&n(e,r):e.viewOnly||t(e,r)};function c1(e){let t=dh(e),n=vp(e.dom.bounds()),r=e.dom.elements.board,i=e.pieces,a=e.animation.current,o=a?a.plan.anims:new Map,s=a?a.plan.fadings:new Map,c=e.draggable.current,l=g1(e),u=new Set,d=new Set,f=new Map,p=new Map,m,h,g,_,v,y,b,x,S,C;for(h=r.firstChild;h;){if(m=h.cgKey,u1(h)){if(g=i.get(m),v=o.get(m),y=s.get(m),_=h.cgPiece,h.cgDragging&&(!c||c.orig!==m)&&(h.classList.remove(`dragging`),yp(h,n(Q(m),t)),h.cgDragging=!1),!y&&h.cgFading&&(h.cgFading=!1,h.classList.remove(`fading`)),g){if(v&&h.cgAnimating&&_===m1(g)){let e=Q(m);e[0]+=v[2],e[1]+=v[3],h.classList.add(`anim`),yp(h,n(e,t))}else h.cgAnimating&&(h.cgAnimating=!1,h.classList.remove(`anim`),yp(h,n(Q(m),t)),e.addPieceZIndex&&(h.style.zIndex=p1(Q(m),t)));_===m1(g)&&(!y||!h.cgFading)?u.add(m):y&&_===m1(y)?(h.classList.add(`fading`),h.cgFading=!0):v1(f,_,h)}else v1(f,_,h)}else if(d1(h)){let e=h.className;l.get(m)===e?d.add(m):v1(p,e,h)}h=h.nextSibling}for(let[e,i]of l)if(!d.has(e)){S=p.get(i),C=S&&S.pop();let a=n(Q(e),t);if(C)C.cgKey=e,yp(C,a);else{let t=Tp(`square`,i);t.cgKey=e,yp(t,a),r.insertBefore(t,r.firstChild)}}for(let[a,s]of i)if(v=o.get(a),!u.has(a)){if(b=f.get(m1(s)),x=b&&b.pop()){x.cgKey=a,x.cgFading&&(x.classList.remove(`fading`),x.cgFading=!1);let r=Q(a);e.addPieceZIndex&&(x.style.zIndex=p1(r,t)),v&&(x.cgAnimating=!0,x.classList.add(`anim`),r[0]+=v[2],r[1]+=v[3]),yp(x,n(r,t))}else{let i=m1(s),o=Tp(`piece`,i),c=Q(a);o.cgPiece=i,o.cgKey=a,v&&(o.cgAnimating=!0,c[0]+=v[2],c[1]+=v[3]),yp(o,n(c,t)),e.addPieceZIndex&&(o.style.zIndex=p1(c,t)),r.appendChild(o)}}for(let t of f.values())f1(e,t);for(let t of p.values())f1(e,t)}function l1(e){let t=e.dom.elements.wrap.getBoundingClientRect(),n=e.dom.elements.container,r=t.height/t.width,i=Math.floor(t.width*window.devicePixelRatio/8)*8/window.devicePixelRatio,a=i*r;n.style.width=i+`px`,n.style.height=a+`px`,e.dom.bounds.clear(),e.addDimensionsCssVarsTo?.style.setProperty(`---cg-width`,i+`px`),e.addDimensionsCssVarsTo?.style.setProperty(`---cg-height`,a+`px`)}var u1=e=>e.tagName===`PIECE`,d1=e=>e.tagName===`SQUARE`;function f1(e,t){for(let n of t)e.dom.elements.board.removeChild(n)}function p1(e,t){let n=e[1];return`${t?10-n:3+n}`}var m1=e=>`${e.color} ${e.role}`,h1=(e,t)=>e.lastMove?.[1]&&!e.pieces.has(e.lastMove[1])&&e.lastMove[0][0]===`e`&&[`h`,`a`].includes(e.lastMove[1][0])&&e.lastMove[0][1]===e.lastMove[1][1]&&sm(...Q(e.lastMove[0]),...Q(e.lastMove[1])).some(t=>e.pieces.has(t))?(t>e.lastMove[0]?`g`:`c`)+t[1]:t;function g1(e){let t=new Map;if(e.lastMove&&e.highlight.lastMove)for(let[n,r]of e.lastMove.entries())_1(t,n===1?h1(e,r):r,`last-move`);if(e.check&&e.highlight.check&&_1(t,e.check,`check`),e.selected&&(_1(t,e.selected,`selected`),e.movable.showDests)){for(let n of e.movable.dests?.get(e.selected)??[])_1(t,n,`move-dest`+(e.pieces.has(n)?` oc`:``));for(let n of e.premovable.customDests?.get(e.selected)??e.premovable.dests??[])_1(t,n,`premove-dest`+(e.pieces.has(n)?` oc`:``))}let n=e.premovable.current;if(n)for(let e of n)_1(t,e,`current-premove`);else e.predroppable.current&&_1(t,e.predroppable.current.key,`current-premove`);let r=e.exploding;if(r)for(let e of r.keys)_1(t,e,`exploding`+r.stage);return e.highlight.custom&&e.highlight.custom.forEach((e,n)=>{_1(t,n,e)}),t}function _1(e,t,n){let r=e.get(t);r?e.set(t,`${r} ${n}`):e.set(t,n)}function v1(e,t,n){let r=e.get(t);r?r.push(n):e.set(t,[n])}function y1(e,t,n){let r=new Map,i=[];for(let t of e)r.set(t.hash,!1);let a=t.firstElementChild,o;for(;a;)o=a.getAttribute(`cgHash`),r.has(o)?r.set(o,!0):i.push(a),a=a.nextElementSibling;for(let e of i)t.removeChild(e);for(let i of e)r.get(i.hash)||t.appendChild(n(i))}function b1(e,{shape:t,hash:n},r){let i=t.orig,a=t.piece?.role,o=t.piece?.color,s=t.piece?.scale,c=Tp(`piece`,`${a} ${o}`);return c.setAttribute(`cgHash`,n),c.cgKey=i,c.cgScale=s,bp(c,vp(r)(Q(i),dh(e)),s),c}var x1=e=>[e.orig,e.piece?.role,e.piece?.color,e.piece?.scale].join(`,`);function S1(e,t){let n=Sg();vh(n,t||{});function r(){let t=`dom`in n?n.dom.unbind:void 0,r=E_(e,n),i=fp(()=>r.board.getBoundingClientRect()),a=e=>{c1(s),r.autoPieces&&function(e,t){y1(e.drawable.autoShapes.filter(e=>e.piece).map(e=>({shape:e,hash:x1(e),current:!1,pendingErase:!1})),t,t=>b1(e,t,e.dom.bounds()))}(s,r.autoPieces),!e&&r.shapes&&Cg(s,r)},o=()=>{l1(s),function(e){let t=dh(e),n=vp(e.dom.bounds()),r=e.dom.elements.board.firstChild;for(;r;)(u1(r)&&!r.cgAnimating||d1(r))&&yp(r,n(Q(r.cgKey),t)),r=r.nextSibling}(s),r.autoPieces&&function(e){let t=dh(e),n=vp(e.dom.bounds()),r=e.dom.elements.autoPieces?.firstChild;for(;r;)bp(r,n(Q(r.cgKey),t),r.cgScale),r=r.nextSibling}(s)},s=n;return s.dom={elements:r,bounds:i,redraw:C1(a),redrawNow:a,unbind:t},s.drawable.prevSvgHash=``,l1(s),a(!1),r1(s,o),t||(s.dom.unbind=i1(s,o)),s.events.insert&&s.events.insert(r),s}return xg(r(),r)}function C1(e){let t=!1;return()=>{t||(t=!0,requestAnimationFrame(()=>{e(),t=!1}))}}var w1=`abcdefgh`,T1=new Map([[`ArrowLeft`,[-1,0]],[`ArrowRight`,[1,0]],[`ArrowUp`,[0,1]],[`ArrowDown`,[0,-1]]]);function E1(e,t,n){let r=T1.get(t);if(!r)return;let i=n===`white`?1:-1;if(!e)return i>0?`e2`:`e7`;let a=(e,t)=>Math.min(7,Math.max(0,e+i*t));return`${w1[a(w1.indexOf(e.charAt(0)),r[0])]}${a(Number(e[1])-1,r[1])+1}`}function e0({pen:e,drawn:t=[],onDraw:n,view:r},i){let[a,o]=k(),s=M(void 0);j(()=>o(void 0),[r.fen,e===void 0]);let c=(r,a)=>{let s=a===r?void 0:a,c=t.find(e=>e.orig===r&&e.dest===s),l=c?.brush===e;o(void 0),i(l?B(`draw-erased`):s?B(`draw-arrow`,{from:r,to:s}):B(`draw-circle`,{square:r})),n?.([...t.filter(e=>e!==c),...l?[]:[{orig:r,dest:s,brush:e}]])},l=e=>{if(a)return c(a.orig,e);o({orig:e}),i(B(`draw-begun`,{square:e}))},u=()=>(s.current=void 0,o(void 0),a!==void 0),d=e=>({onPointerDown:t=>{s.current=e(t),t.currentTarget.setPointerCapture(t.pointerId)},onPointerMove:t=>{let[n,r]=[s.current,s.current&&e(t)];n&&r&&r!==(a?.dest??n)&&o({orig:n,dest:r===n?void 0:r})},onPointerUp:t=>{let[n,r]=[s.current,e(t)];s.current=void 0,!n||!r?u():r===n?l(r):c(n,r)},onPointerCancel:u,onContextMenu:e=>e.preventDefault()});return{unfinished:a&&e?[{...a,brush:e,modifiers:{lineWidth:6}}]:[],touch:l,cancel:u,gestures:d}}var t0=180;function n0({view:e,last:t,movable:n,onPremove:r}){let i=new Map;for(let{from:t,to:r}of n===e.turn?e.legal:[])i.set(t,[...i.get(t)??[],r]);return{fen:e.fen,turnColor:e.turn,check:e.check,lastMove:t?.from?[t.from,t.to]:void 0,movable:{color:n,dests:i},premovable:{enabled:r!==void 0}}}function r0(e){let{view:t,orientation:n,last:r,movable:i,premove:a,drawn:o=[],marks:s={},config:c}=e,l=M(null),u=M(null),d=M(e);d.current=e;let f=M(!1),[p,m]=k(),[h,g]=k(``),[_,v]=k(),y=e0(e,g),b=[...e.shapes??[],...y.unfinished],[x,S]=k(0),C=()=>S(e=>e+1),w=e=>void Promise.resolve(d.current.onMove?.(e)).finally(C);j(()=>{if(!l.current)return;let r=S1(l.current,{fen:t.fen,orientation:n,disableContextMenu:!0,animation:{duration:matchMedia(`(prefers-reduced-motion: reduce)`).matches?0:t0},movable:{free:!1,events:{after:(e,t)=>er(d.current.view,e,t)?v({from:e,to:t}):w(e+t)}},premovable:{events:{set:(e,t)=>d.current.onPremove?.({from:e,to:t}),unset:()=>d.current.onPremove?.()}},drawable:{onChange:e=>{let{onDraw:t,drawn:n=[]}=d.current;t&&f.current?t([...e]):t&&(r.state.drawable.shapes=[...n])}}});return u.current=r,e.groundRef&&(e.groundRef.current=r),()=>r.destroy()},[]),j(()=>{v(void 0),u.current?.set({...n0(e),drawable:{shapes:[...o]}}),c?u.current?.set(c):i||u.current?.cancelMove()},[t.fen,t.legal.length,r?.from,r?.to,i,x]),j(()=>void(c&&u.current?.set(c)),[c]),j(()=>u.current?.set({orientation:n}),[n]),j(()=>u.current?.setAutoShapes(b),[JSON.stringify(b)]),j(()=>u.current?.setShapes([...o]),[JSON.stringify(o)]),j(()=>{if(!u.current)return;let{state:e}=u.current;e.highlight.custom=new Map(Object.entries(p?{...s,[p]:`${s[p]??``} cursor`}:s)),e.premovable.current=a&&[a.from,a.to],e.dom.redraw()},[JSON.stringify(s),p,a]);let T=(e,t)=>{if(!u.current||!e)return;let{selected:n,pieces:r,movable:{color:i,dests:a,free:o},turnColor:s}=u.current.state;n&&n!==e&&!o&&i===s&&(t||r.get(e)?.color!==s)&&!a?.get(n)?.includes(e)&&w(n+e)},ee=e=>(u.current?.state.dom.bounds.clear(),u.current?.getKeyAtDomPos([e.clientX,e.clientY])),E=e=>{let t=ee(e);f.current=e.button!==0||e.shiftKey,f.current||T(t,!1)},te=e=>u.current?.state.draggable.current?.started&&T(ee(e),!0),ne=t=>{if(!u.current||!p&&!t.currentTarget.matches(`:focus-visible`))return;let{pieces:r,selected:i}=u.current.state,a=E1(p,t.key,n);if(a){let t=r.get(a);m(a),g(t?`${a}, ${to(t.color,t.role,e.variant)}`:a)}else if((t.key===`Enter`||t.key===` `)&&p&&e.pen)y.touch(p);else if((t.key===`Enter`||t.key===` `)&&p)T(p,!1),u.current.selectSquare(p===i?null:p),u.current.state.selected&&g(B(`board-picked-up`,{square:p}));else if(t.key===`Escape`&&e.pen){if(!y.cancel())return}else if(t.key===`Escape`)u.current.cancelMove();else return;t.preventDefault()},re=({from:e,to:t},n)=>{v(void 0),n?w(e+t+n):C()},ie=w1.indexOf(_?.to.charAt(0)??``);return U(`div`,{class:H(`board`,e.pen&&`drawing`),"data-variant":e.variant,tabIndex:0,role:`application`,"aria-label":B(e.pen?`draw-board`:`board-label`),onKeyDown:ne,onBlur:()=>m(void 0),children:[U(`div`,{ref:l,"aria-hidden":`true`,onPointerDown:E,onPointerUp:te}),e.pen&&U(`div`,{class:`paper`,...y.gestures(ee)}),U(`div`,{class:`unseen`,"aria-live":`polite`,children:h}),_&&U(tp,{color:t.turn,letters:e.promotions??`qrbn`,column:n===`white`?ie:7-ie,upward:t.turn!==n,onAnswer:e=>re(_,e)})]})}function i0(e){return e.variant===`raumschach`?U(np,{...e}):U(r0,{...e})}function a0({from:e,to:t,brush:n}){return{orig:e,dest:e===t?void 0:t,brush:n}}function o0({orig:e,dest:t,brush:n}){return{from:e,to:t??e,brush:n}}function s0({session:e,findings:t,pen:n}){let[r,i,a,o]=[e.key.value,e.node.value,e.here.value,e.orientation.value],s=t.value?.key===r?t.value:void 0,c=I(),l=async t=>{let n=c.value={key:r,drawings:t.map(o0)};await e.edit({kind:`draw`,drawings:n.drawings},r).finally(()=>c.peek()===n&&(c.value=void 0))},u=c.value?.key===r?c.value.drawings:i?.notes?.drawings,d=a?.board??wn(e.board.value.start,i?.move??void 0);return U(x,{children:[U(vl,{score:a?.score??(s?.isThreat?void 0:s?.lines[0]?.score),orientation:o,off:!a?.score&&(au.value===`false`||s?.isThreat)}),U(i0,{view:d,orientation:o,last:i?.move,movable:a&&d.turn,onMove:t=>e.play([t],r),shapes:[...s?cf(s):[],...function(e){let t=e?.notes?.glyphs.find(e=>e in xu);return t&&e?.move?.to?[{orig:e.move.to,label:{text:Su(t),fill:xu[t]}}]:[]}(i)],drawn:u?.map(a0),onDraw:l,pen:n})]})}var c0={raumschach:`Bc2 Cc2`,chaturanga:`e3, Nf3…`};function l0({onMove:e,variant:t=`chess`}){let n=M(null),r=()=>{let t=n.current?.value.trim();return n.current?.form?.reset(),t&&e(t)},i=B(`board-type-move`);return U(gc,{class:`move-input`,onSubmit:r,children:U(`input`,{ref:n,"aria-label":i,placeholder:`${i}: ${c0[t]??`e4, Nf3…`}`,autocapitalize:`off`,autocomplete:`off`,spellcheck:!1,maxLength:20})})}var u0=500;function d0({kind:e,changes:t,isOpen:n,onRestore:r}){let{answer:i=[],refresh:a}=G(`trash?changes=${t}`),{error:o,attempt:s}=cc(),c=i.filter(({item:t})=>t.kind===e||t.kind===`collection`&&e===`game`);if(c.length===0)return null;let l=e=>s(()=>W(`trash/restore`,e).then(a).then(r)),u=async()=>{await dc(B(`trash-empty-question`),B(`trash-empty`))&&(await W(`trash`,c.map(({item:e})=>e),`DELETE`),a())};return U(`details`,{class:`trash`,open:n,children:[U(`summary`,{children:B(`trash-title`,{count:c.length})}),U(`ul`,{class:`games scrolling`,children:c.slice(0,u0).map(({item:e,title:t})=>U(`li`,{children:[U(`span`,{class:`summary`,children:U(`span`,{children:e.kind===`collection`?B(`trash-collection`,{name:t.name}):uo(t)})}),U(J,{onClick:()=>l(e),children:B(`trash-restore`)})]},e.kind+String(e.id)))}),U(X,{error:o}),U(`p`,{class:`row`,children:[U(`span`,{class:`faint grow`,children:B(`trash-kept`)}),U(J,{onClick:()=>s(u),children:B(`trash-empty`)})]})]})}var f0=100,p0=8;function m0({current:e,onClose:t}){let n=G(`boards`),[r,i]=[I(``),I(0)],{error:a,attempt:o}=cc(),s=n.answer??[],c=s.filter(({title:e})=>Object.values(e).join(` `).toLowerCase().includes(r.value.trim().toLowerCase())),l=async t=>{let r={kind:`board`,id:t.id};await W(`trash`,r),i.value++,n.refresh(),t.id===e&&(tc(B(`analysis-board-deleted`),()=>W(`trash/restore`,r).then(()=>ss(xd(t)))),ss(`analysis?deleted`))};return U(sc,{title:B(`analysis-boards`),onClose:t,children:[s.length>p0&&U(`input`,{type:`search`,"aria-label":B(`analysis-find-board`),placeholder:B(`analysis-find-board`),onInput:e=>r.value=e.currentTarget.value}),n.answer?.length===0&&U(`p`,{class:`faint`,children:B(`analysis-no-boards`)}),U(`ul`,{class:`games scrolling`,children:c.slice(0,f0).map(n=>{let{id:r,game:i,title:a,visited:s}=n,c=new Date(s).toLocaleDateString(po(),{dateStyle:`medium`}),u=[r===e&&B(`analysis-board-open`),i!==null&&B(`analysis-board-stored`),c,lo(a)&&a.name,uo(a)!==a.preview&&a.preview];return U(`li`,{children:[U(`a`,{class:`summary`,href:`#/${xd(n)}`,onClick:()=>void t(),children:[U(`strong`,{children:uo(a)}),U(`span`,{class:`faint`,children:u.filter(Boolean).join(` · `)})]}),i===null&&U(Y,{icon:`remove`,label:B(`games-delete`,{title:uo(a)}),onClick:()=>o(()=>l(n))})]},r)})}),c.length>f0&&U(`p`,{class:`faint`,children:B(`games-range`,{first:1,last:f0,total:c.length})}),U(X,{error:a??n.error}),U(d0,{changes:i.value,kind:`board`,isOpen:i.value>0,onRestore:n.refresh}),U(`div`,{class:`row end`,children:U(J,{onClick:t,children:B(`shell-close`)})})]})}var h0=[`White`,`WhiteElo`,`Black`,`BlackElo`,`Date`,`Site`,`Round`];function g0({session:e,onClose:t}){let{tags:n,isPlayed:r}=e.board.peek(),i=M({}).current,{error:a,attempt:o}=cc(),s=e=>U(mc,{label:B(`tag-${e.toLowerCase()}`),children:U(`input`,{defaultValue:n[e],placeholder:e===`Date`?`2024.12.31`:void 0,onInput:t=>i[e]=t.currentTarget.value})},e),c=[...new Set([``,`1-0`,`0-1`,`1/2-1/2`,n.Result??``])].map(e=>[e,fo(e)||B(`tag-no-result`)]);return U(sc,{title:B(`analysis-details`),onClose:t,children:U(gc,{class:`stack`,onSubmit:()=>o(()=>e.edit({kind:`tags`,tags:i}).then(t)),children:[s(`Event`),U(`div`,{class:`pairs details`,children:[h0.map(s),U(Z,{label:B(`tag-result`),options:c,value:i.Result??n.Result??``,disabled:r,onChange:e=>i.Result=e===n.Result?void 0:e})]}),U(X,{error:a}),U(`div`,{class:`row end`,children:[U(J,{onClick:t,children:B(`shell-cancel`)}),U(`button`,{class:`primary`,children:B(`analysis-done`)})]})]})})}function _0({session:e,name:t,onClose:n}){let{id:r,game:i,revision:a,start:o,trouble:s}=e.board.value,c=e.node.value?.move?.fen??o,l=G(`boards/${r}/pgn?revision=${a}`),u=l.isFresh&&e.unsaved.value===0?l.answer:void 0,{error:d,attempt:f}=cc(),p=I(``),m=(e,t)=>U(J,{disabled:!t,onClick:()=>f(()=>navigator.clipboard.writeText(t??``).then(()=>p.value=e)),children:[e,p.value===e&&` ✓`]});return U(sc,{title:B(`analysis-save-title`),onClose:n,children:[U(`p`,{role:`status`,children:s?B(`analysis-unkept`,{why:s}):B(i===null?`analysis-kept-as-board`:`analysis-kept-as-game`)}),U(`div`,{class:`row`,children:[U(J,{class:`primary`,disabled:i!==null,onClick:()=>f(()=>e.act(`store`)),children:B(`analysis-store`)}),U(J,{onClick:()=>f(()=>Cd(e)),children:B(`analysis-make-copy`)})]}),U(X,{error:d??l.error}),U(`div`,{class:`row`,children:[U(`input`,{class:`grow`,"aria-label":`FEN`,readOnly:!0,value:c}),m(B(`analysis-copy-fen`),c)]}),U(`textarea`,{"aria-label":`PGN`,readOnly:!0,rows:8,value:u??``}),U(`div`,{class:`row end`,children:[m(B(`analysis-copy-pgn`),u),U(J,{disabled:!u,onClick:()=>wa(`${t.replace(/[^\p{L}\p{N}]+/gu,`-`).slice(0,80)}.pgn`,u??``),children:B(`analysis-download`)}),U(J,{onClick:n,children:B(`shell-close`)})]})]})}function v0({session:e,name:t,dialog:n}){let{id:r,game:i,start:a}=e.board.value,o=()=>new URLSearchParams({fen:e.node.peek()?.move?.fen??a}).toString(),s=t=>()=>e.settled().then(t),c=()=>n.value=void 0;return U(x,{children:[U(l0,{onMove:t=>e.play([t])}),U(`div`,{class:`tools`,children:[U(J,{onClick:s(()=>n.value=`boards`),children:B(`analysis-boards`)}),U(J,{onClick:s(()=>Sd(`empty`)),children:B(`analysis-new`)}),U(J,{onClick:()=>n.value=`open`,children:B(`analysis-open`)}),U(J,{onClick:()=>n.value=`save`,children:B(`analysis-save`)}),U(J,{onClick:s(()=>as(`editor?${o()}&side=${e.orientation.peek()}`)),children:B(`analysis-edit`)}),U(J,{onClick:s(()=>as(`play/new?${o()}`)),children:B(`analysis-play`)}),U(J,{disabled:!e.nodes.value.get(`0`)?.children.length,onClick:s(()=>as(i===null?`review/board/${r}`:`review/${i}`)),children:B(`games-review`)})]}),n.value===`boards`&&U(m0,{current:r,onClose:c}),n.value===`details`&&U(g0,{session:e,onClose:c}),n.value===`open`&&U(Ed,{onClose:c}),n.value===`save`&&U(_0,{session:e,name:t,onClose:c})]})}var y0;function b0({path:[e],query:t}){let[n,r,i,a]=[`board`,`fen`,`ply`,`side`].map(e=>t.get(e));return{from:e?{game:Number(e)}:n?{board:Number(n)}:r?{fen:r}:`latest`,ply:/^\d{1,9}$/.test(i??``)?Number(i):void 0,side:a===`black`||a===`white`?a:void 0}}function x0(e){j(()=>{let t=new AbortController,n={signal:t.signal};return addEventListener(`focus`,()=>e.refresh(),n),addEventListener(`pagehide`,()=>e.leave(),n),addEventListener(`beforeunload`,t=>e.unsaved.peek()>+(go.peek()===`open`)&&t.preventDefault(),n),()=>{t.abort(),e.leave()}},[]),j(()=>{let t=function(e){let t=y0?.board.peek(),n=!!y0?.nodes.peek().get(`0`)?.children.length;if(t&&t.id!==e.id&&(t.canUndo||t.game===null&&(n||t.start!==`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`)))return tc(B(`analysis-previous-kept`),()=>(y0=void 0,as(xd(t))))}(e.board.peek());return y0=e,t},[e.board.value.revision]);let t=xd(e.board.value);j(()=>os(t),[t])}function S0({session:e}){let[t,n,r]=[I(),I(),I()],{Event:i=``,White:a=``,Black:o=``,Result:s=``}=e.board.value.tags,{trouble:c}=e.board.value,l=lo({white:a,black:o}),u=l||i||B(`analysis-untitled`);q(l||i||B(`shell-analysis`)),x0(e);let d=t=>{let[n,r]=[e.nodes.peek(),e.node.peek()],i=t===`last`?function(e,t){for(let n=e.get(t);n;n=ed(e,n))t=n.key;return t}(n,e.key.peek()):{first:`0`,previous:r?.parent,next:r?.children[0]}[t];t===`next`&&i&&ys(n.get(i)?.move?.san??``),e.visit(i)},f=t=>{let n=td(e.nodes.peek(),e.node.peek());e.visit(n[n.indexOf(e.key.peek())+t])};return K({ArrowUp:()=>f(-1),ArrowDown:()=>f(1),"mod+s":()=>n.value=`save`}),U(Cs,{class:`analysis`,title:B(`shell-analysis`),stage:U(s0,{session:e,findings:t,pen:r.value}),below:U(v0,{session:e,name:u,dialog:n}),children:[c&&U(`p`,{class:`problem drawer`,role:`alert`,children:B(`analysis-unkept`,{why:c})}),U(ff,{session:e,findings:t}),U(J,{class:`board-title`,title:B(`analysis-details`),onClick:()=>n.value=`details`,children:[U(`span`,{children:[U(`strong`,{children:u}),` `,l&&!e.board.value.isPlayed&&U(`span`,{class:`faint`,children:i})]}),U(`strong`,{class:`result`,children:fo(s)}),U(ls,{name:`pencil`})]}),U(tf,{session:e}),r.value&&U(_f,{session:e,pen:r}),U(Ss,{onJump:d,onFlip:()=>e.flip(),children:U(gf,{pen:r})})]})}var C0=200,w0;async function T0(e){let t=e.size<=C0?(await e.text()).trim():``;return/^\w+(\/\w+){7}\b.*$/.test(t)?t:void 0}function E0(e){j(()=>(w0=e,()=>void(w0===e&&(w0=void 0))))}function ev(e){j(()=>{let t=t=>{let n=t?.getData(`text/plain`).trim(),r=t?.files[0]??(n?new Blob([n]):void 0);r&&(w0??e)(r)};addEventListener(`paste`,e=>{var n;return(n=e.target)instanceof Element&&n.closest(`input:not([type=checkbox], [type=radio], [type=range]), textarea, dialog`)!==null||t(e.clipboardData)}),addEventListener(`dragover`,e=>e.preventDefault()),addEventListener(`drop`,e=>{e.preventDefault(),t(e.dataTransfer)})},[])}var tv=[`king`,`queen`,`rook`,`bishop`,`knight`,`pawn`];function nv({tool:e,ground:t}){let n=e.value,r=(r,i)=>{let a=n=>{e.value=`hand`,t.current?.state.dom.bounds.clear(),t.current?.dragNewPiece({color:r,role:i},n,!0)},[o,s]=[to(r,i),typeof n==`object`&&n.color===r&&n.role===i];return U(J,{repeats:!0,title:o,"aria-label":o,"aria-pressed":s,onMouseDown:e=>e.button===0&&a(e),onClick:()=>e.value={color:r,role:i},children:U(no,{color:r,role:i})},r+i)},i=t=>U(Y,{icon:t,label:B(`editor-${t}`),"aria-pressed":n===t,onClick:()=>e.value=t});return U(`div`,{class:`palette`,children:[tv.map(e=>r(`white`,e)),i(`hand`),tv.map(e=>r(`black`,e)),i(`remove`)]})}var rv=`8/8/8/8/8/8/8/8 w - - 0 1`,iv={pieces:0,turn:1,castling:2,enPassant:3};function av(e){let t=e.trim().split(/\s+/);return rv.split(` `).map((e,n)=>t[n]||e)}var ov=1<<20,sv=F({}),cv=F(0);addEventListener(`beforeunload`,e=>sv.peek().running&&e.preventDefault());async function lv(e,t=``){if(sv.peek().running)return void tc(B(`games-import-busy`));let[n,r]=[`imports/${cl()}`,{toStop:!1}],i=()=>void(r.toStop=!0),[a,o]=[0];try{do sv.value={running:{share:a/(e.size||1),stop:i},tally:o},o=await W(`${n}?offset=${a}&size=${e.size}&${sl({collection:t})}`,e.slice(a,a+ov)),a+=ov;while(a<e.size&&!r.toStop);let s=a<e.size;sv.value={tally:s?await W(n,void 0,`DELETE`):o,wasStopped:s}}catch(e){o=await W(n,void 0,`DELETE`).catch(()=>o),sv.value={tally:o?.added?o:void 0,error:e}}cv.value++}var uv=4e5;function dv({collection:{name:e,games:t},onRename:n,onDelete:r}){let i=I();return i.value===void 0?U(`li`,{children:[U(`span`,{class:`summary`,children:[U(`strong`,{children:e}),U(`span`,{class:`faint`,children:B(`games-count`,{count:t})})]}),U(Y,{icon:`pencil`,label:B(`games-rename`,{name:e}),onClick:()=>i.value=e}),U(Y,{icon:`remove`,label:B(`games-delete`,{title:e}),onClick:r})]}):U(`li`,{children:U(gc,{class:`row grow`,onSubmit:()=>n(i.peek()??e),children:[U(`input`,{ref:e=>e?.focus(),class:`grow`,"aria-label":B(`games-rename`,{name:e}),value:i.value,onInput:e=>i.value=e.currentTarget.value}),U(`button`,{class:`primary`,children:B(`games-save`)})]})})}function fv({collections:e,search:t,total:n,onClose:r,onImport:i}){let{error:a,attempt:o}=cc(),[s,c,l]=[I(``),I(),I(!1)],u=s.value.trim(),d=(e,t,n)=>{cv.value++,r(e),t&&tc(t,n&&(()=>n().then(()=>cv.value++)))},f=async(e,t)=>{await W(`collections/${e.id}/name`,t),d(t.trim())},p=async({id:e,name:n})=>{let r={kind:`collection`,id:e};await W(`trash`,r),d(t.collection===n?``:void 0,B(`games-collection-deleted`,{name:n}),()=>W(`trash/restore`,r))},m=async e=>{l.value=!0;let n=await W(`collections/move?${sl(t)}`,{to:e||null}).finally(()=>l.value=!1);d(n.length>0?e:void 0,B(`games-moved`,{count:n.length}),n.length>0&&n.length<=uv?()=>W(`collections/move`,{to:t.collection||null,ids:n}):void 0)},h=async()=>{let e=ll(`collections/dedupe?${sl({collection:t.collection??``,mine:t.mine??``})}`,t=>c.value={share:t,stop:e.stop},null);c.value={share:0,stop:e.stop};let n=await e.answer.finally(()=>(c.value=void 0,cv.value++));d(void 0,n.length>0?B(`games-merged-stored`,{count:n.length}):B(`games-no-duplicates`))},g=n>0&&!t.all&&!l.value;return U(sc,{title:B(`games-collections`),onClose:()=>r(),children:[U(`p`,{class:`faint`,children:B(`games-collections-about`)}),U(`ul`,{class:`games scrolling`,children:e.map(e=>U(dv,{collection:e,onRename:t=>o(()=>f(e,t)),onDelete:()=>o(()=>p(e))},e.id))}),U(mc,{label:B(`games-collection-name`),children:[U(`input`,{list:`collection-names`,maxLength:100,value:s.value,onInput:e=>s.value=e.currentTarget.value}),U(`datalist`,{id:`collection-names`,children:e.map(e=>U(`option`,{value:e.name},e.id))})]}),U(`fieldset`,{class:`collection-actions`,disabled:!u,children:[U(ds,{label:B(`games-import-there`),onFile:e=>(r(),i(e,u))}),!t.all&&U(J,{disabled:!g,onClick:()=>o(()=>m(u)),children:B(`games-move-there`)})]}),U(il,{label:B(`games-merging`),running:c.value}),U(X,{error:a}),U(`div`,{class:`row`,children:[t.collection&&U(J,{disabled:!g,onClick:()=>o(()=>m(``)),children:B(`games-move-mine`)}),U(J,{disabled:!!c.value,onClick:()=>o(h),children:B(`games-merge`)})]}),U(`div`,{class:`row end`,children:U(J,{class:`primary`,onClick:()=>r(),children:B(`games-done`)})})]})}var pv=[`white`,`white-elo`,`black`,`black-elo`,`result`,`date`,`moves`,`opening`,`event`],mv=[`white`,`black`,`opening`,`event`];function hv({game:e,onDelete:t}){let{id:n,variant:r,plies:i,eco:a}=e,[o,s]=[Ca(e.event),Math.ceil(i/2)],c=lo(e)||o||B(`games-untitled`),l=[r!==`chess`&&oo(r),a,e.opening].filter(Boolean).join(` `),u=e.source===`play`&&e.result===`*`,d=(t,n)=>U(`a`,{href:co(e),"aria-label":n?c:void 0,"aria-hidden":!n,tabIndex:n?void 0:-1,title:t,children:t});return U(`tr`,{children:[U(`td`,{class:`by-white`,children:d(Sa(e.white)||`?`,!0)}),U(`td`,{class:`by-white-elo`,children:e.white_elo}),U(`td`,{class:`by-black`,children:d(Sa(e.black)||`?`,!1)}),U(`td`,{class:`by-black-elo`,children:e.black_elo}),U(`td`,{class:`by-result`,children:fo(e.result)}),U(`td`,{class:`by-date`,children:mo(e.date)}),U(`td`,{class:`by-moves`,title:B(`games-moves`,{count:s}),children:s}),U(`td`,{class:`by-opening`,title:l,children:l}),U(`td`,{class:`by-event`,title:o,children:o}),U(`td`,{class:`actions`,children:[u&&U(`a`,{class:`button primary`,href:`#/play/${n}`,children:B(`games-resume`)}),!u&&ao(r)&&i>0&&U(`a`,{class:`button`,href:`#/review/${n}`,children:B(`games-review`)}),U(Y,{icon:`remove`,label:B(`games-delete`,{title:c}),onClick:()=>t(e,c)})]})]})}function gv({games:e,order:t,isReversed:n,onSort:r,onDelete:i}){return e.length===0?null:U(`table`,{class:`game-table`,children:[U(`thead`,{children:U(`tr`,{children:[pv.map(e=>{let i=mv.includes(e)!==n,a=B(`games-column-${e}`);return U(`th`,{class:`by-${e}`,scope:`col`,"aria-sort":e===t?i?`ascending`:`descending`:void 0,children:U(J,{repeats:!0,class:`link`,title:a,onClick:()=>r(e),children:e.endsWith(`elo`)?B(`games-elo`):a})},e)}),U(`td`,{class:`actions`})]})}),U(`tbody`,{children:e.map(e=>U(hv,{game:e,onDelete:i},e.id))})]})}var _v=25,vv=al.filter(e=>![`player`,`opening`,`fen`].includes(e)),yv=[`added`,`elo`,...pv];async function bv({id:e},t){let n={kind:`game`,id:e};await W(`trash`,n),cv.value++,tc(B(`games-deleted`,{title:t}),()=>W(`trash/restore`,n).then(()=>cv.value++))}function xv(){let{running:e,tally:t,error:n,wasStopped:r}=sv.value,{added:i=0,known:a=0,merged:o=0,bad:s=0,problems:c=[]}=t??{},l=[B(`games-imported`,{count:i}),a>0&&B(`games-known`,{count:a}),o>0&&B(`games-merged`,{count:o}),s>0&&B(`games-bad`,{count:s}),r&&B(`games-import-stopped`)];return U(x,{children:[U(il,{label:B(`games-importing`),running:e}),U(`div`,{class:`report`,role:`status`,"aria-busy":!!e,children:[t&&(!e||i+a>0)&&U(`p`,{children:l.filter(Boolean).join(` `)}),c.map((e,t)=>U(X,{error:e},t)),U(X,{error:n})]})]})}var Sv=40;function Cv(e,t,n,r){let{isWhite:i,number:a}=Tn(e.fen),o=U(`button`,{type:`button`,class:H(`move`,n&&`undone`,!i&&`second`,r?.kind),value:t+1,tabIndex:-1,disabled:n,children:[e.san,r?.mark,r&&U(`small`,{children:r.aside})]},t);return i||t===0?[U(`span`,{children:a},`number ${t}`),o]:[o]}function wv({moves:e,first:t,played:n,notes:r}){return Ee(()=>U(gu,{rows:Math.ceil(e.length/2),children:e.flatMap((e,i)=>Cv(e,t+i,i>=n,r?.[t+i]))}),[...e,n,r])}function Tv({moves:e,undone:t=[],notes:n}){let[r,i]=[[...e,...t],[]],a=Sv-Number(r[0]!==void 0&&!Tn(r[0].fen).isWhite);for(let t=0;t<r.length;[t,a]=[a,a+Sv]){let o=Math.max(0,Math.min(a,e.length)-t);i.push(U(wv,{moves:r.slice(t,a),first:t,played:o,notes:n},t))}return i}function Ev({moves:e,notes:t,undone:n,ply:r,onLook:i}){let a=M(null),o=Ee(()=>Tv({moves:e,undone:n,notes:t}),[e,t,n]);return j(()=>_u(a.current,r),[r,o]),U(`div`,{ref:a,class:`sheet`,role:`group`,"aria-label":B(`board-moves`),tabIndex:0,onClick:({target:e})=>e instanceof HTMLButtonElement&&i(Number(e.value)),children:o})}function ey({replay:{variant:e,white:t,black:n,result:r,side:i,start:a,moves:o}}){let[s,c]=[I(o.length),I(i)],[l,u]=[o[s.value-1],lo({white:t,black:n})||B(`games-untitled`)];return q(u),U(Cs,{title:u,variant:e,stage:U(i0,{variant:e,view:wn(a,l),last:l,orientation:c.value}),children:[U(`p`,{class:`replay-note`,children:[U(`strong`,{children:u}),` `,fo(r),` `,!ao(e)&&U(`a`,{href:`#/rules/${e}`,children:oo(e)})]}),U(Ev,{moves:o,ply:s.value,onLook:e=>s.value=e}),U(Ss,{onJump:e=>s.value=xs(e,s.peek(),o.length),onFlip:()=>c.value=Cn(c.peek())}),!ao(e)&&U(`p`,{class:`replay-note faint`,children:B(`games-only-chess`)})]})}var ty={hanging_piece:`hangingPiece`,hanging_pawn:`hangingPiece`,fork:`fork`,pin:`pin`,skewer:`skewer`,discovered_attack:`discoveredAttack`,double_check:`doubleCheck`,trapped_piece:`trappedPiece`,removed_defender:`capturingDefender`,back_rank_mate:`backRankMate`,mate:`mate`,promotion:`promotion`};function ny({topic:e,tactic:t}){let[n,r]=e.split(`:`),i=t?ty[t]:n===`phase`&&r;return i?[`puzzles`,`theme=${i}`]:n===`opening`?[`repertoire`,`side=${r}`]:[`practice`,`kind=mistake`]}function ry({advice:e,link:t}){return U(`section`,{class:`card`,children:[U(`h2`,{children:B(`insights-advice`)}),e.length===0&&U(`p`,{class:`faint`,children:B(`insights-no-advice`)}),U(`ol`,{class:`advice`,children:e.map(e=>{let[n,r]=ny(e);return U(`li`,{children:[U(`h3`,{children:V(e.heading)}),U(`p`,{class:`faint`,children:V(e.detail)}),U(`div`,{class:`row`,children:[U(`a`,{class:`button`,href:t(e),children:B(`advice-see`)}),U(`a`,{class:`button`,href:`#/${n}?${r}`,children:B(`shell-coach-${n}`)})]})]},e.topic)})})]})}var iy=[`inaccuracy`,`mistake`,`blunder`],ay={brilliant:`!!`,great:`!`,inaccuracy:`?!`,mistake:`?`,blunder:`??`},oy={brilliant:`#0a8585`,great:`#2a6fc9`,best:`#4a801b`,inaccuracy:`#a08200`,mistake:`#c25a00`,blunder:`#cc2f2f`};function sy(e){return iy.some(t=>t===e)}function cy(e,t){return L(e,!0)+(ay[t]??``)}function ly(e,t,n=ay[t]){return n?[{orig:e.to,label:{text:n,fill:oy[t]}}]:[]}function uy(e,t){return Sa(e[t].name??(t===`white`?`White`:`Black`))}function dy(e){return e===null?`–`:B(`review-percent`,{number:Math.round(e)})}function fy(e){return e.toLocaleString(z.value,{minimumFractionDigits:1,maximumFractionDigits:1})}function py(e,t){return{width:`${t>0?100*e/t:0}%`}}function my({record:e,link:t}){let n=[[B(`report-game-count`),e.games.toLocaleString(z.value)],[B(`insights-score`),dy(e.score)],[B(`report-accuracy`),dy(e.accuracy)],[B(`insights-error-rate`),fy(e.error_rate)]];return U(`a`,{class:`card headline`,href:t(e),children:n.map(([e,t])=>U(`span`,{children:[U(`strong`,{children:t}),` `,U(`span`,{class:`faint`,children:e})]},e))})}var hy=[`coach`,`practice`,`insights`,`puzzles`,`repertoire`];function gy(){return U(`nav`,{class:`coach-nav`,"aria-label":B(`shell-coach`),children:hy.map(e=>U(`a`,{href:`#/${e}`,"aria-current":rs.value.name===e?`page`:void 0,children:B(`shell-coach-${e}`)},e))})}var _y=10,vy=F(),yy=F(0),by=0,xy=!1,Sy=0,Cy=()=>!!(vy.peek()?.sync.is_running||vy.peek()?.review.is_running);function wy({sync:e,review:t}){let n=e.reports.map(e=>e.imported>0),r=t.done<_y?t.done:t.done-t.done%_y;return JSON.stringify([e.is_running,n,t.is_running,r])}function Ty(e){let t=vy.peek();vy.value=e,t&&wy(t)!==wy(e)&&!(e=>e.review.done+e.review.left===0&&e.sync.reports.length===0)(e)&&yy.value++}async function Ey(){if(!xy){xy=!0;try{for(;by>0&&Cy();){await vo();let[e,t]=[Sy,await W(`coach/work`)];e===Sy&&Ty(t)}}finally{xy=!1}}}async function e2(e){let t=await W(`coach/work`,e);Sy++,Ty(t),Ey()}function t2(){return yy.value++,e2({order:`review`})}function n2(){A(()=>(by++,e2({order:`review`}).catch(()=>void 0),()=>void by--),[go.value])}function r2(){let{is_running:e=!1,reports:t=[]}=vy.value?.sync??{};return U(`div`,{class:`stack work`,children:[e&&U(`div`,{class:`row`,children:[U(`span`,{class:`grow`,children:B(`home-fetching`)}),U(J,{onClick:()=>e2({order:`stop_sync`}),children:B(`home-stop`)}),U(`progress`,{"aria-label":B(`home-fetching`)})]}),t.flatMap(({sentences:t,error:n},r)=>[t.length>0&&U(`p`,{class:`faint`,role:e?void 0:`status`,children:t.map(V).join(` `)},r),U(X,{error:n},`error ${r}`)])]})}function i2({waiting:e}){let t=vy.value?.review;if(t?.error)return U(X,{error:t.error});if(!t||!(t.is_paused?e>0:t.is_running&&t.left>0))return null;let n=t.is_paused?B(`home-paused`):t.is_yielding?B(`home-yielding`):B(`home-reviewing`,{count:t.left});return U(`div`,{class:`row`,children:[U(`span`,{class:`grow`,children:n}),U(J,{onClick:()=>e2({order:t.is_paused?`resume`:`pause`}),children:B(t.is_paused?`home-resume`:`home-pause`)}),U(`progress`,{max:Math.max(1,t.done+t.left),value:t.done,"aria-label":n})]})}var a2=[`lichess`,`chess.com`];async function o2(e,t,n){await W(`coach/own`,{service:n,name:e,is_own:t}),await t2()}async function s2(e,t){await o2(e,!1,t),tc(B(`home-disowned`,{name:e}),()=>o2(e,!0,t))}function c2(){let[e,t,n]=[I(`lichess`),I(``),I(``)],{error:r,attempt:i}=cc(),a=async()=>{await e2({order:`sync`,service:e.value,name:t.value,token:n.value}),n.value=``};return U(gc,{class:`stack`,onSubmit:()=>i(a),children:[U(hc,{label:B(`home-service`),options:a2.map(e=>[e,e]),value:e.value,onChange:t=>e.value=t}),U(mc,{label:B(`home-account`),children:U(`input`,{required:!0,autocapitalize:`off`,autocomplete:`off`,spellcheck:!1,value:t.value,onInput:e=>t.value=e.currentTarget.value})}),e.value===`lichess`&&U(`details`,{class:`token`,children:[U(`summary`,{class:`faint`,children:B(`home-token`)}),U(mc,{label:B(`home-token-why`),children:U(`input`,{type:`password`,autocomplete:`off`,value:n.value,onInput:e=>n.value=e.currentTarget.value})})]}),U(`button`,{class:`primary`,children:B(`home-fetch`)}),U(X,{error:r})]})}function l2(){let e=I(``);return U(gc,{class:`row`,onSubmit:()=>o2(e.value,!0).then(()=>e.value=``),children:[U(`input`,{class:`grow`,required:!0,"aria-label":B(`home-name`),placeholder:B(`home-name`),spellcheck:!1,value:e.value,onInput:t=>e.value=t.currentTarget.value}),U(`button`,{children:B(`home-add`)})]})}function u2({candidates:e}){return U(`section`,{class:`card which-player`,children:[U(`h2`,{children:B(`home-who`)}),U(`div`,{class:`row`,children:e.map((e,t)=>U(J,{class:t===0?`primary`:void 0,onClick:()=>o2(e,!0),children:e},e))}),U(l2,{})]})}function d2({accounts:e,names:t}){let n=t.filter(t=>!e.some(e=>e.name.toLowerCase()===t.toLowerCase())),r=(e,t,n)=>{let r=n&&B(`home-synced`,{when:new Date(n).toLocaleString(po(),{dateStyle:`medium`,timeStyle:`short`})});return U(`li`,{children:[U(`span`,{class:`grow`,children:[U(`strong`,{children:e}),` `,U(`span`,{class:`faint`,children:[t,r].filter(Boolean).join(` · `)})]}),U(Y,{icon:`remove`,label:B(`home-disown`,{name:e}),onClick:()=>s2(e,t)})]},`${t} ${e}`)},i=[...e.map(({name:e,service:t,completed:n})=>r(e,t,n)),...n.map(e=>r(e))];return i.length>0?U(`ul`,{class:`identities`,children:i}):null}var f2={practice:`pawn`,insights:`queen`,puzzles:`knight`,repertoire:`bishop`};function p2(){let e=I({}),t=async t=>{e.value={isBusy:!0},e.value=await W(`games`,t).then(e=>({tally:e}),e=>({error:e})),await t2()};E0(t);let{isBusy:n,tally:r,error:i}=e.value;return{receive:t,report:U(`div`,{class:`stack work`,role:`status`,children:[n&&U(`p`,{class:`faint`,children:B(`games-importing`)}),r&&U(`p`,{class:`faint`,children:[B(`games-imported`,{count:r.added}),` `,r.known>0&&B(`games-known`,{count:r.known})]}),[...r?.problems??[],i].map((e,t)=>U(X,{error:e},t))]})}}function m2({overview:{agenda:e,reviewed:t,waiting:n}}){let r=e.shares.map(e=>[e.kind,e.due+e.new]).filter(([,e])=>e>0),i={mistake:B(`home-share-mistake`),repertoire:B(`shell-coach-repertoire`),puzzle:B(`shell-coach-puzzles`)};return U(`section`,{class:`card today`,children:[U(`h2`,{children:B(`home-today`)}),U(`p`,{class:`count`,children:e.left>0?[U(`strong`,{children:e.left},`count`),` `,B(`home-cards`,{count:e.left})]:B(`home-done`)}),U(`ul`,{class:`shares`,children:r.map(([e,t])=>U(`li`,{children:[i[e],` `,U(`strong`,{children:t})]},e))}),t===0&&n>0&&!vy.value?.review.is_paused&&U(`p`,{class:`faint`,children:B(`home-first-mistakes`)}),U(`a`,{class:e.left>0?`button primary`:`button`,href:`#/practice`,children:B(e.left>0?`home-start`:`shell-coach-practice`)})]})}var h2=.12;function g2({title:e,headings:t,children:n}){return U(`section`,{class:`card chart`,children:[U(`h2`,{children:e}),U(`div`,{class:`columns faint`,"aria-hidden":`true`,children:t.map(e=>U(`span`,{children:e},e))}),n]})}function _2(e){let{figure:t,size:n,link:r,children:i}=e;return U(`a`,{class:`figure`,href:r(t),children:[U(`span`,{class:`name`,children:[V(t.title),` `,U(`span`,{class:`faint`,children:n})]}),i,U(`span`,{class:`value`,children:[U(`span`,{class:`unseen`,children:[B(`insights-score`),` `]}),dy(t.score)]}),U(`span`,{class:`value`,children:[U(`span`,{class:`unseen`,children:[B(`report-accuracy`),` `]}),dy(t.accuracy)]})]})}function v2({record:e,link:t}){let{wins:n,draws:r,losses:i,games:a}=e,[o,s]=[n+r+i,B(`insights-results`,{wins:n,draws:r,losses:i})];return U(_2,{figure:e,size:B(`games-count`,{count:a}),link:t,children:U(`span`,{class:`shares-won`,role:`img`,"aria-label":s,title:s,children:Object.entries({wins:n,draws:r,losses:i}).map(([e,t])=>U(`span`,{class:e,style:py(t,o),children:t>=h2*o&&t},e))})})}var y2=()=>[B(`report-result`),B(`insights-score`),B(`report-accuracy`)];function b2({title:e,records:t,link:n}){return t.length===0?null:U(g2,{title:e,headings:y2(),children:t.map(e=>U(v2,{record:e,link:n},e.topic))})}function x2({title:e,stretches:t,link:n}){let r=Math.max(...t.map(e=>e.error_rate));return t.length===0?null:U(g2,{title:e,headings:[B(`insights-error-rate`),B(`insights-score`),B(`report-accuracy`)],children:t.map(e=>U(_2,{figure:e,size:B(`insights-moves`,{count:e.moves}),link:n,children:U(`span`,{class:`rate`,children:[U(`span`,{class:`fill`,style:py(e.error_rate,r)}),U(`span`,{children:[U(`span`,{class:`unseen`,children:[B(`insights-error-rate`),` `]}),fy(e.error_rate)]})]})},e.topic))})}function S2({rows:e,link:t}){let n=Math.max(...e.flatMap(({allowed:e,missed:t})=>[e.count,t.count])),r=(e,r)=>U(`a`,{class:`rate ${r}`,href:e.count>0?t(e):void 0,children:[U(`span`,{class:`fill`,style:py(e.count,n)}),U(`span`,{children:[U(`span`,{class:`unseen`,children:[V(e.title),` `]}),e.count]})]});return e.length===0?null:U(`section`,{class:`card chart`,children:[U(`h2`,{children:B(`insights-tactics`)}),U(`div`,{class:`tactic columns faint`,"aria-hidden":`true`,children:[U(`span`,{}),U(`span`,{children:B(`report-allowed`)}),U(`span`,{children:B(`report-missed`)})]}),e.map(({tactic:e,allowed:t,missed:n})=>U(`div`,{class:`tactic`,children:[U(`span`,{children:B(`report-tactic`,{tactic:e})}),r(t,`allowed`),r(n,`missed`)]},e))]})}function C2({chances:e,link:t}){let n=e=>U(`a`,{class:`turned`,href:e.games>0?t(e):void 0,children:[V(e.title),` `,U(`strong`,{children:e.games})]},e.topic);return e.length===0?null:U(g2,{title:B(`insights-chances`),headings:y2(),children:[e.flatMap(({reached:e,turned:r})=>[U(v2,{record:e,link:t},e.topic),n(r)]),U(`p`,{class:`faint note`,children:B(`insights-chances-means`)})]})}function w2({game:e}){let{id:t,ply:n,side:r,date:i,opening:a,accuracy:o,errors:s,result:c}=e,l={"1-0":r===`white`?`wins`:`losses`,"0-1":r===`black`?`wins`:`losses`}[c]??`draws`;return U(`li`,{children:[U(`a`,{class:`summary`,href:`#/review/${t}?ply=${n??0}&side=${r}`,children:[U(`strong`,{children:lo(e)}),U(`span`,{class:`faint`,children:[mo(i),a].filter(Boolean).join(` · `)})]}),U(`span`,{class:`result ${l}`,children:fo(c)}),U(`span`,{class:`faint facts`,children:[B(`insights-errors`,{count:s}),` · `,B(`review-accuracy`),` `,dy(o)]})]})}function T2({topic:e,selection:t,start:n}){let r=I(n),i=n=>`insights/games?${t}&topic=${encodeURIComponent(e)}&page=${n}`,{answer:a,error:o}=G(i(r.value));if(q(a?V(a.title):B(`shell-coach-insights`)),!a)return U(ms,{error:o});let{title:s,total:c,page:l,pages:u,games:d}=a,f=(e,t)=>U(J,{repeats:!0,disabled:t<0||t>=u,onClick:()=>os(i(r.value=t)),children:e});return U(`section`,{class:`card wide evidence`,children:[U(`div`,{class:`row`,children:[U(`h1`,{class:`grow`,children:V(s)}),U(`a`,{class:`button`,href:`#/insights?${t}`,children:B(`home-all-insights`)})]}),U(`ul`,{class:`games`,children:d.map(e=>U(w2,{game:e},e.id))}),U(`div`,{class:`row`,children:[U(`span`,{class:`faint grow`,children:B(`games-count`,{count:c})}),u>1&&[f(B(`insights-newer`),l-1),f(B(`insights-older`),l+1)]]})]})}var E2=20;function e4({periods:e,change:t,link:n}){let[r,i]=[e[0],e.at(-1)];if(!r||!i)return null;let a=e.map(e=>e.accuracy??0),[o,s]=[Math.min(...a),Math.max(...a)],c=a.map(e=>50-100*(e-(o+s)/2)/Math.max(E2,s-o)),l=({from:e,to:t,games:n,accuracy:r,score:i})=>[`${mo(e)} – ${mo(t)}`,B(`games-count`,{count:n}),`${B(`report-accuracy`)} ${dy(r)}`,`${B(`insights-score`)} ${dy(i)}`].join(`, `);return U(`section`,{class:`card chart`,children:[U(`div`,{class:`row`,children:[U(`h2`,{class:`grow`,children:B(`insights-trend`)}),U(`span`,{class:`key for-line faint`,children:B(`report-accuracy`)}),U(`span`,{class:`key faint`,children:B(`insights-score`)})]}),U(`div`,{class:`trend`,children:[U(`svg`,{viewBox:`0 0 ${e.length} 100`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:U(`polyline`,{points:c.map((e,t)=>`${t+.5},${e}`).join(` `)})}),e.map((e,t)=>U(`a`,{href:n(e),title:l(e),"aria-label":l(e),children:[U(`span`,{class:`plot`,children:U(`span`,{class:`dot`,style:{top:`${c[t]}%`},"data-value":Math.round(e.accuracy??0)})}),U(`span`,{class:`pillar`,children:U(`span`,{style:{height:`${e.score??0}%`},"data-value":e.score===null?``:Math.round(e.score)})})]},e.topic))]}),U(`div`,{class:`row faint note`,children:[U(`span`,{class:`grow`,children:mo(r.from)}),U(`span`,{children:mo(i.to)})]}),U(`p`,{children:t===null?B(`insights-trend-flat`):B(t>0?`insights-trend-up`:`insights-trend-down`,{points:fy(Math.abs(t))})})]})}var t4={speed:[`bullet`,`blitz`,`rapid`,`classical`,`daily`],colour:[`white`,`black`],last:[`20`,`100`,`500`]};function n4(e){return new URLSearchParams(Object.entries(e).filter(([,e])=>e)).toString()}function r4({insights:e,link:t}){let{overall:n,least_games:r}=e;return n?U(x,{children:[U(my,{record:n,link:t}),U(e4,{periods:e.trend,change:e.accuracy_change,link:t}),U(`div`,{class:`charts`,children:[U(b2,{title:B(`insights-by-colour`),records:e.colours,link:t}),U(b2,{title:B(`insights-by-speed`),records:e.speeds,link:t}),U(b2,{title:B(`report-by-opening`),records:e.openings,link:t}),U(C2,{chances:[e.won,e.lost].filter(e=>e!==null),link:t}),U(x2,{title:B(`report-by-phase`),stretches:e.phases,link:t}),U(x2,{title:B(`report-by-clock`),stretches:e.clock,link:t}),U(S2,{rows:e.tactics,link:t})]}),U(`p`,{class:`faint note`,children:[B(`report-error-means`),` `,B(`insights-how`)]}),U(ry,{advice:e.advice,link:t})]}):U(`section`,{class:`card`,children:U(`p`,{class:`empty`,children:[B(`insights-too-few`,{least:r,count:e.games}),` `,U(`a`,{href:`#/coach`,children:B(`insights-get-games`)})]})})}function i4({start:e}){q(B(`shell-coach-insights`)),n2();let t=I(e),n=n4(t.value),{answer:r,error:i}=G(`insights?${n}&changes=${yy.value}`),a=(e,n,r,i)=>{let a=n=>os(`insights?${n4(t.value={...t.value,[e]:n})}`);return U(Z,{bare:!0,label:n,options:[[``,r],...t4[e].map(e=>[e,i(e)])],value:t.value[e],onChange:a})};return r?U(`div`,{class:`stack wide insights`,children:[U(`div`,{class:`row`,children:[U(`h1`,{class:`grow`,children:B(`shell-coach-insights`)}),U(`div`,{class:`row selection`,children:[a(`speed`,B(`insights-by-speed`),B(`insights-any-speed`),e=>B(`insights-speed`,{speed:e})),a(`colour`,B(`insights-by-colour`),B(`insights-any-colour`),e=>B(`insights-as`,{side:e})),a(`last`,B(`insights-which`),B(`insights-all`),e=>B(`insights-last`,{count:e}))]})]}),U(i2,{waiting:r.waiting}),U(r4,{insights:r,link:({topic:e})=>`#/insights/games?${n}&topic=${encodeURIComponent(e)}`})]}):U(ms,{error:i})}var a4=e=>e.tasks.filter(e=>e.solved).length,o4=e=>a4(e)<e.tasks.length,s4=[1,2];function c4(e){return e===1?[B(`learn-first-game`),`play/new?level=200`]:[B(`learn-on-to-puzzles`),`puzzles`]}function l4({name:e,tasks:t}){return`#/learn/${e}/${Math.max(0,t.findIndex(e=>!e.solved))+1}`}function u4({lesson:e}){let[t,n]=[a4(e),e.tasks.length];return U(ro,{href:l4(e),role:e.role,title:V(e.title),children:[U(`span`,{class:`faint`,children:V(e.summary)}),U(`span`,{class:`stars`,role:`img`,"aria-label":B(`learn-stars`,{solved:t,total:n}),children:[`★`.repeat(t),U(`span`,{children:`☆`.repeat(n-t)})]})]})}function d4({course:{lessons:e,trouble:t},asked:n}){q(B(`learn-title`));let r=function(e,t){return s4.includes(t)?t:e.some(e=>e.course===2&&a4(e)>0)?2:e.find(o4)?.course??2}(e,n),i=e.filter(e=>e.course===r),[a,o]=c4(r),s=i.reduce((e,t)=>e+a4(t),0),c=i.flatMap(e=>e.tasks).length,l=i.find(o4),u=[...new Set(i.map(e=>V(e.section)))];return U(`section`,{class:`wide stack syllabus`,children:[U(`div`,{class:`row`,children:[U(`h1`,{children:B(`learn-heading`)}),U(`p`,{class:`grow faint`,children:B(`learn-stars`,{solved:s,total:c})}),U(`a`,{class:`button primary`,href:l?l4(l):`#/${o}`,children:l?B(s?`learn-continue`:`learn-begin`,{lesson:l.title}):a})]}),U(`nav`,{class:`courses`,"aria-label":B(`learn-courses`),children:s4.map(e=>U(`a`,{href:`#/learn?course=${e}`,"aria-current":e===r?`page`:void 0,children:B(`learn-course-${e}`)},e))}),U(X,{error:t}),u.map(e=>U(x,{children:[U(`h2`,{children:e}),U(`div`,{class:`tiles`,children:i.map(t=>V(t.section)===e&&U(u4,{lesson:t},t.name))})]},e)),U(`h2`,{children:B(`learn-other-games`)}),U(so,{})]})}var f4=async function(){let e=[localStorage,sessionStorage],t=e.flatMap(e=>sa(`solved`,()=>e)??[]);if(t.length===0||xo)return!1;await W(`lessons`,t.map(String));for(let t of e)t.removeItem(`ferz.solved`);return!0}().catch(()=>!1),p4=600,m4={going:`move`,solved:`success`,failed:`refused`},h4=class{route;view=F();pause=F();hint=F();error=F();queue=new vf;timer;constructor(e){this.route=e,this.inTurn(async()=>{let t=await W(e);this.show(t,t.moves.length===0)})}play(e){return this.inTurn(async t=>{if(t?.standing!==`going`)return;let n=await W(this.route,[...t.moves,e]);vs(n.refusal?`refused`:m4[n.standing]),this.show(n,!n.refusal)})}keep(e){return this.inTurn(async t=>this.show(await W(this.route,t?.moves.slice(0,e)??[]),e===0))}askForHint(){return this.inTurn(async e=>{e?.standing===`going`&&(this.hint.value=await W(`${this.route}/hint`,e.moves))})}inTurn(e){return this.queue.add(()=>e(this.view.peek()).catch(e=>void(this.error.value=e)))}show(e,t){clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.pause.value=void 0,p4),pt(()=>{this.view.value=e,this.pause.value=t&&e.beforeReply||void 0,this.hint.value=this.error.value=void 0})}};function g4({lesson:e,number:t,following:n}){return t<e.tasks.length?[B(`learn-next`),`learn/${e.name}/${t+1}`]:n?[B(`learn-next-lesson`,{lesson:n.title}),`learn/${n.name}`]:c4(e.course)}function _4({lesson:e,number:t}){return U(`nav`,{class:`steps`,"aria-label":B(`learn-tasks`),children:e.tasks.map(({solved:n},r)=>U(`a`,{href:`#/learn/${e.name}/${r+1}`,class:H(n&&`solved`),"aria-label":B(n?`learn-task-solved`:`learn-task`,{number:r+1}),"aria-current":r+1===t?`step`:void 0,children:[r+1,n&&` ★`]},r))})}function v4(e){let{lesson:t,number:n,onSolved:r}=e,i=Ee(()=>new h4(`lessons/${t.name}/${n}`),[]),a=M(null),o=M(null),[s,c,l]=[i.view.value,i.pause.value,i.hint.value],u=!!s?.moves.length;if(q(V(t.title)),K({h:()=>i.askForHint(),u:()=>i.keep(-1)}),A(()=>{s?.standing===`solved`&&r(),s&&s.standing!==`going`&&a.current?.querySelector(`button`)?.focus()},[s?.standing]),A(()=>void((l??s?.refusal)&&o.current?.scrollIntoView({block:`nearest`})),[l,s]),!s)return U(ms,{error:i.error.value});let{standing:d,refusal:f,culprit:p}=s,m=c??s.scene,h=Object.fromEntries([...m.stars.map(e=>[e,`star`]),...p&&!l?[[p,`culprit`]]:[]]),g=l?.message??f??(c&&d===`going`?null:s.message),_=!c&&s.beforeReply&&(!u||d===`failed`)&&m.last,v=l&&!c?[En(l.step,`green`)]:_?[En(_,d===`failed`?`red`:`paleBlue`)]:[],[y,b]=g4(e),x=e=>i.play(e),S=d!==`solved`&&s.moves.length>1,C=t.tasks[n-1]?.instruction;return U(Cs,{class:`padded lesson`,stage:U(i0,{view:m.view,last:m.last,orientation:`white`,movable:d===`going`&&!c?`white`:void 0,onMove:x,marks:h,shapes:v}),children:[U(`div`,{class:`lesson-heading`,children:[U(no,{color:`white`,role:t.role}),U(`h1`,{children:V(t.title)})]}),U(`p`,{class:`instruction`,children:[C&&V(C),m.stars.length>0&&U(`span`,{class:`unseen`,children:[` `,B(`learn-stars-at`,{squares:m.stars.join(`, `)})]})]}),U(`p`,{ref:o,class:H(`feedback`,!l&&(f?`failed`:d)),role:`status`,children:g&&V(g)}),U(`div`,{class:`row`,ref:a,children:[d===`solved`&&U(J,{class:`primary`,onClick:()=>as(b),children:y}),d===`going`&&U(J,{onClick:()=>i.askForHint(),children:B(`learn-hint`)}),S&&U(J,{class:H(d===`failed`&&`primary`),onClick:()=>i.keep(-1),children:B(`learn-take-back`)}),u&&U(J,{class:H(d===`failed`&&!S&&`primary`),onClick:()=>i.keep(0),children:B(`learn-again`)})]}),U(X,{error:i.error.value??s.trouble}),U(_4,{...e}),U(l0,{onMove:x}),U(`a`,{href:`#/learn?course=${t.course}`,children:[`‹ `,B(`learn-all-lessons`)]})]})}function y4(e){as(`play/start`,{...e,seed:Math.floor(Math.random()*(2**53-1))})}function b4({game:e,view:t,deed:n,onClose:r}){let{person:i}=e,a=t=>(r(),e.act(n===`resign`?{resign:t}:{offerDraw:t})),o=e=>[...new Set([B(`word-${e}`),Sa(t[e].name)])].join(`: `);return U(sc,{title:B(i?`play-resign-question`:n===`resign`?`play-who-resigns`:`play-who-offers`),onClose:r,children:U(`div`,{class:`row end`,children:[U(J,{onClick:r,children:B(`shell-cancel`)}),(i?[i]:[`white`,`black`]).map(e=>U(J,{class:n===`resign`?`danger`:`primary`,onClick:()=>a(e),children:i?B(`play-resign`):o(e)},e))]})})}function x4({game:e,view:t}){let n=I(),{person:r}=e,i=e.isLive.value,a=i&&t.phase!==`over`,o=i&&t.canUndo&&(()=>e.act(`undo`)),s=i&&t.undone.length>0&&(()=>e.act(`redo`)),c=i&&t.phase===`person`&&(()=>(e.look(1/0),e.act(`hint`))),l=i&&t.phase===`thinking`&&(()=>e.act(`moveNow`)),u=a&&(()=>r?e.act({offerDraw:r}):n.value=`offerDraw`),d=a&&(()=>n.value=`resign`);K({u:o,"mod+z":o,r:s,"mod+y":s,"mod+shift+z":s,h:c,m:l}),j(()=>void(n.value=void 0),[a]);let f=e=>({"aria-disabled":!e,onClick:()=>e&&e()});return U(`div`,{class:`actions`,children:[U(us,{icon:`undo`,label:B(`play-take-back`),repeats:!0,...f(o)}),U(us,{icon:`redo`,label:B(`play-redo`),repeats:!0,...f(s)}),U(us,{icon:`hint`,label:B(`play-hint`),...f(c)}),r&&U(us,{icon:`hurry`,label:B(`play-move-now`),...f(l)}),U(us,{icon:`draw`,label:B(`play-draw`),...f(u)}),U(us,{icon:`resign`,label:B(`play-resign`),...f(d)}),n.value&&U(b4,{game:e,view:t,deed:n.value,onClose:()=>n.value=void 0})]})}function S4({variant:e}){let{rules:t=0,pieces:n=[]}=io.get(e)??{};return U(`div`,{class:`rules`,"data-variant":e,children:[U(`ul`,{children:Array.from({length:t},(t,n)=>U(`li`,{children:B(`rules-${e}-${n+1}`)},n))}),n.map(t=>U(`p`,{children:[U(no,{color:`white`,role:t}),U(`span`,{children:B(`rules-${e}-${t}`)})]},t))]})}function C4({variant:e}){let t=I(!1),n=()=>t.value=!1;return U(x,{children:[U(J,{class:`link`,onClick:()=>t.value=!0,children:B(`rules-link`)}),t.value&&U(sc,{title:oo(e),onClose:n,children:[U(S4,{variant:e}),U(J,{onClick:n,children:B(`shell-close`)})]})]})}function w4({view:{variant:e,opening:t},opinion:n}){return U(`div`,{class:`opinion`,children:[n&&U(yl,{score:n.score}),n&&U(`span`,{class:`faint`,children:B(`play-depth`,{depth:n.depth})}),U(`span`,{class:n?`gist`:`gist faint`,children:n?.line??(e===`chess`?t:oo(e))}),io.has(e)&&U(C4,{variant:e})]})}var T4=class{view=F();toldAt=0;lostAt=0;isLive=F(!1);looking=F();ply=tn(()=>this.looking.value??this.view.value?.moves.length??0);premove=F();refusal=F();socket;waiting=[];lastAnswer=Promise.resolve();typed=new vf;constructor(e){let t=()=>{let t=this.view.peek()?.id;return t?{resume:t}:e};this.socket=new nf(`play`,{greeting:t,hear:e=>`game`in e?this.see(e.game):this.answer(e.answer)}),this.socket.isOpen.subscribe(e=>e||this.lose())}act(e){let t=this.view.peek();return!t||!this.isLive.peek()||!this.socket.send({act:{stage:t.stage,action:e}})?Promise.resolve():(this.refusal.value=void 0,(e===`undo`||e===`redo`)&&(this.premove.value=void 0),this.lastAnswer=new Promise(e=>this.waiting.push(e)))}type(e){return this.typed.add(async()=>{await this.lastAnswer,this.looking.value=void 0,await this.act({move:e})})}look(e){this.looking.value=e<(this.view.value?.moves.length??0)?e:void 0}get person(){let e=this.view.value?.engine;return e?Cn(e):void 0}see(e){let t=this.view.peek(),n=t?.moves??[],r=e.kept===n.length&&e.moves.length===0,i=r?n:[...n.slice(0,e.kept),...e.moves],a=r&&t?.undone.length===e.undone.length?t.undone:e.undone,o=t!==void 0&&(i.length!==n.length||e.board.fen!==t.board.fen);this.toldAt=performance.now(),pt(()=>{this.view.value={...e,moves:i,undone:a},this.isLive.value=!0,(o||e.ending||e.warning)&&(this.refusal.value=void 0),o&&(this.looking.value=void 0),(e.ending||e.warning)&&(this.premove.value=void 0)}),e.id!==null&&e.id!==t?.id&&os(`play/${e.id}`),o&&ys(i.length>n.length?i.at(-1)?.san??``:``),t&&!t.ending&&e.ending&&vs(e.ending.winner&&e.ending.winner!==e.engine?`success`:`end`),this.playPremove()}answer(e){e&&(vs(`refused`),this.refusal.value=e,this.premove.value=void 0),this.waiting.shift()?.(),this.playPremove()}playPremove(){let[e,t]=[this.view.peek(),this.premove.peek()];if(!t||e?.phase!==`person`||this.waiting.length>0)return;this.premove.value=void 0;let n=e.board.legal.find(({from:e,to:n})=>e===t.from&&n===t.to);n&&this.act({move:n.from+n.to+(n.promotes?`q`:``)})}lose(){this.isLive.peek()&&(this.lostAt=performance.now()),this.isLive.value=!1,this.premove.value=this.refusal.value=void 0;for(let e of this.waiting.splice(0))e()}};function E4(e,{text:t,winner:n}){let{id:r,rematch:i,engine:a}=e,o=ao(e.variant)&&r!==null&&e.moves.length>0;return{kind:`ending`,headline:n&&a?B(n===a?`play-ferz-wins`:`play-you-win`):void 0,text:e.notice?.id===`rating-now`?`${V(t)}. ${V(e.notice)}`:`${V(t)}.`,buttons:[o&&U(`a`,{class:`button primary`,href:`#/review/${r}`,children:B(`play-review`)}),o&&U(`a`,{class:`button`,href:`#/analysis/${r}?side=${e.orientation}`,children:B(`play-analyse`)}),i&&U(J,{onClick:()=>y4(i),children:B(`play-again`)})]}}function e3(e){if(e.phase===`paused`)return B(`play-coach-looks`);if(e.phase===`thinking`||e.isAnswerDue)return B(`play-thinking`);let t=e.engine?B(`play-your-move`):B(`play-to-move`,{colour:e.board.turn});return e.board.check?B(`play-check`,{turn:t}):t}function t3(e,t){let n=(t,n,r)=>U(J,{class:r,onClick:()=>e.act(n),children:t}),r=e.socket.farewell.value;if(r)return{kind:`trouble`,text:V(r),buttons:[U(J,{onClick:()=>e.socket.open(),children:B(`shell-retry`)})]};if(!e.isLive.value)return{kind:`trouble`,text:B(`play-disconnected`)};if(t.warning){let e=[n(B(`play-take-it-back`),`undo`,`primary`),n(B(`play-keep-move`),`keepMove`)];return{kind:`question`,headline:B(`play-are-you-sure`),text:t.warning.map(V).join(` `),buttons:e}}return t.ending?E4(t,t.ending):e.looking.value===void 0?e.refusal.value?{kind:`trouble`,text:V(e.refusal.value)}:t.drawOffer&&t.drawOffer!==e.person?{kind:`question`,text:t.engine?B(`play-ferz-offers`):B(`play-offers`,{colour:t.drawOffer}),buttons:[n(B(`play-accept`),`acceptDraw`,`primary`),n(B(`play-decline`),`declineDraw`)]}:t.hint?{text:B(`play-hint-is`,{san:t.hint.san})}:t.claim&&t.phase===`person`?{kind:`question`,text:V(t.claim),buttons:[n(B(`play-claim`),`claimDraw`)]}:t.notice?{kind:`question`,text:`${V(t.notice)} ${e3(t)}`}:t.reopened&&t.id!==null?{kind:`question`,text:B(`play-reopened`)}:{text:e3(t)}:{kind:`earlier`,text:B(`play-earlier`),buttons:[U(J,{class:`link`,onClick:()=>e.look(1/0),children:B(`play-back-to-game`)})]}}function n3({game:e,view:t}){let{kind:n,headline:r,text:i,buttons:a}=t3(e,t);return U(`div`,{class:H(`notice`,n),children:[U(`p`,{role:`status`,class:H(n===`earlier`&&`unseen`),children:[r&&U(`strong`,{children:[r,` `]}),i]}),a&&U(`div`,{class:`row`,children:a})]})}var r3=2e4,i3=100;function a3(e){let t=Math.floor(e/1e3),[n,r]=[Math.floor(t/3600),Math.floor(t/60)%60],i=e=>String(e).padStart(2,`0`),a=e<r3?`.${Math.floor(e/100)%10}`:``;return`${n?`${n}:${i(r)}`:r}:${i(t%60)}${a}`}function o3({game:e,view:t,color:n,told:r}){let[,i]=k(0),a=t.running===n,o=a&&e.isLive.value;A(()=>{let e=o?setInterval(()=>i(e=>e+1),i3):void 0;return()=>clearInterval(e)},[o]);let s=a?(o?performance.now():e.lostAt)-e.toldAt:0,c=Math.max(0,r-s);return U(`div`,{class:H(`clock`,o&&`running`,c<r3&&`low`),role:`timer`,"aria-label":B(`play-clock`,{colour:n}),children:a3(c)})}function s3({place:e,...t}){let{game:n,view:r,color:i}=t,{name:a,milliseconds:o,surplus:s,lead:c}=r[i],l=n.looking.value===void 0&&s.length>0,u=s.map(e=>to(Cn(i),e,r.variant)).join(`, `);return U(`div`,{class:H(`seat`,e,r.phase!==`over`&&r.board.turn===i&&`to-move`),children:[U(`div`,{class:`who`,children:[U(`strong`,{children:Sa(a)}),l&&U(`span`,{class:`captures`,role:`img`,"aria-label":B(`play-captures`,{pieces:u}),children:[s.map((e,t)=>U(no,{color:Cn(i),role:e},t)),c>0&&U(`b`,{children:[`+`,c]})]})]}),o!==null&&U(o3,{...t,told:o})]})}function c3({game:e,view:t}){let n=e.looking.value===void 0,r=t.moves[e.ply.value-1],i=n&&e.isLive.value&&t.phase!==`over`&&!t.warning,a=[t.hint&&En(t.hint,`green`),t.punishment&&En(t.punishment,`red`)];return U(i0,{variant:t.variant,view:n?t.board:wn(t.start,r),orientation:t.orientation,last:r,movable:i?e.person??(t.phase===`person`?t.board.turn:void 0):void 0,onMove:t=>e.act({move:t}),promotions:t.promotions,premove:e.premove.value,onPremove:e.person&&(t=>e.premove.value=t),shapes:n?a.filter(e=>e!==null):[]})}function l3({game:e,view:t}){let{orientation:n,moves:r}=t,i=[t.white,t.black].map(e=>Sa(e.name)).join(` – `),[a,o,s]=[e.ply.value,r.at(-1),e.isLive.value],c=a===r.length?t.evaluation:null;return q(i),U(`div`,{class:`table game`,"data-variant":t.variant,children:[U(`h1`,{class:`unseen`,children:i}),U(s3,{place:`far`,game:e,view:t,color:Cn(n)}),U(`div`,{class:`stage`,children:[U(vl,{score:c?.score,orientation:n,off:!t.showsEvaluation||a<r.length||t.phase===`over`}),U(c3,{game:e,view:t})]}),U(s3,{place:`near`,game:e,view:t,color:n}),U(`div`,{class:`panel`,children:[U(w4,{view:t,opinion:c}),U(Ev,{moves:r,undone:t.undone,ply:a,onLook:t=>e.look(t)}),t.saveError&&U(`p`,{class:`notice trouble`,role:`alert`,children:B(`play-unsaved`,{cause:V(t.saveError)})}),U(n3,{game:e,view:t}),U(Ss,{onJump:t=>e.look(xs(t,e.ply.value,r.length)),onFlip:()=>e.act(`flip`)}),U(x4,{game:e,view:t})]}),U(`div`,{class:`below`,children:[U(l0,{variant:t.variant,onMove:t=>e.type(t)}),U(pc,{label:B(`play-coach`),checked:t.coach,disabled:!s,onChange:t=>e.act({coach:t})}),U(pc,{label:B(`play-evaluation`),checked:t.showsEvaluation,disabled:!s,onChange:t=>e.act({evaluation:t})}),U(`a`,{class:`button`,href:`#/play/new`,children:B(`shell-new-game`)})]}),U(`p`,{class:`unseen`,"aria-live":`polite`,children:o&&`${Sa(t[Cn(t.board.turn)].name)}: ${L(o,!0)}`})]})}function u3({opening:e}){let[t]=k(()=>new T4(e));j(()=>(t.socket.open(),()=>t.socket.close()),[]),E0(()=>void 0);let n=t.view.value;return n?U(l3,{game:t,view:n}):U(ms,{error:t.socket.farewell.value})}var d3=100,f3=Object.entries({first:0,beginner:600,casual:1200,club:1600,strong:2e3,master:2400,beyond:2700});function p3({range:e,level:t,onChange:n}){let[r,i]=[e[0]-d3,e[1]+d3],a=t===`random`?r:t===`full`?i:Number(t),o=f3.findLast(([,e])=>a>=e)?.[0]??`first`,s=a===r||a===i?B(`setup-level-${t}`):`${t}, ${B(`setup-level-${o}`)}`,c=e=>n(e===r?`random`:e===i?`full`:`${e}`);return U(`fieldset`,{children:[U(`legend`,{children:B(`setup-level-is`,{level:s})}),U(`input`,{type:`range`,"aria-label":B(`setup-level`),"aria-valuetext":s,min:r,max:i,step:d3,value:a,onInput:e=>c(e.currentTarget.valueAsNumber)})]})}var m3=[``,`3+2`,`5+3`,`10+5`,`30+20`],h3=[`pawn`,`pawn-and-move`,`knight`,`rook`,`queen`],g3={best:0,avoid:50,seek:-50},_3=2e5;function v3({terms:e,change:t,field:n,label:r,example:i}){return U(mc,{label:r,children:U(`input`,{value:e[n],placeholder:i,spellcheck:!1,maxLength:60,onInput:e=>t({[n]:e.currentTarget.value})})})}function y3({terms:e,change:t,field:n}){return U(pc,{label:B(`setup-${n}`),checked:e[n],onChange:e=>t({[n]:e})})}function b3({lobby:{levels:e,rating:t},...n}){let{terms:r,change:i}=n;return U(x,{children:[r.adaptive&&t?U(`p`,{children:B(`rating-yours`,{rating:`${t.rating}`,count:t.games})}):U(p3,{range:e,level:r.level,onChange:e=>i({level:e})}),U(y3,{...n,field:`adaptive`}),r.adaptive&&!t&&U(`p`,{class:`faint`,children:B(`rating-guess`)})]})}function x3(e){let{terms:t,change:n}=e,r=t.colour===`both`,i=e=>n({odds:e,colour:!e||r?t.colour:e===`pawn-and-move`?`white`:`black`}),a=[[``,B(`setup-odds-none`)],...h3.map(e=>[e,B(`setup-odds-${e}`)])],o=Object.entries(g3).map(([e,t])=>[`${t}`,B(`setup-draws-${e}`)]);return U(`div`,{class:`stack`,children:[U(mc,{label:B(`setup-start`),children:U(`textarea`,{value:t.start,spellcheck:!1,onInput:e=>n({start:e.currentTarget.value})})}),U(`div`,{class:`pairs`,children:[U(v3,{...e,field:`name`,label:B(r?`setup-white-name`:`setup-name`),example:B(r?`word-white`:`shell-you`)}),r&&U(v3,{...e,field:`secondName`,label:B(`setup-black-name`),example:B(`word-black`)}),U(v3,{...e,field:`clock`,label:B(`setup-own-clock`),example:`15+10, 40/90, 30s+1`}),U(Z,{label:B(`setup-odds`),options:a,value:t.odds,disabled:t.variant!==`chess`,onChange:i}),!r&&U(Z,{label:B(`setup-draws`),options:o,value:`${t.contempt}`,onChange:e=>n({contempt:Number(e)})})]}),!r&&U(y3,{...e,field:`paced`}),!r&&U(y3,{...e,field:`resigns`}),!r&&U(y3,{...e,field:`ponder`})]})}function S3(e,{levels:[t,n]}){let r=e.level===`random`?t:e.level===`full`&&n;return e.adaptive&&r?{...e,level:`${r}`}:e}function C3({lobby:e,first:t}){let n=I({...t,contempt:Math.sign(t.contempt)*g3.avoid}),r=I(e.trouble),[i,a]=k(t.start!==``||t.odds!==``||!m3.includes(t.clock)),o=M(rs.peek()),s=n.value,c=t=>{n.value=S3({...n.value,...t},e),r.value=e.trouble},l={terms:s,change:c};E0(async e=>{c({start:(await e.slice(0,_3).text()).trim()}),a(!0)});let u=()=>W(`terms`,s).then(()=>rs.peek()===o.current&&y4(s),e=>r.value=e),d=[...[`white`,`black`].map(e=>[e,[U(no,{color:e,role:`king`}),B(`word-${e}`)]]),[`random`,B(`setup-either`)],[`both`,B(`setup-two-people`)]],f=[`chess`,...io.keys()].map(e=>[e,oo(e)]);return U(gc,{class:`card setup`,onSubmit:u,children:[U(`div`,{class:`row`,children:[U(`h1`,{children:B(`shell-new-game`)}),io.has(s.variant)&&U(C4,{variant:s.variant}),U(Z,{bare:!0,label:B(`setup-variant`),options:f,value:s.variant,onChange:e=>c({variant:e,odds:``})})]}),U(hc,{label:B(`setup-play-as`),options:d,value:s.colour,onChange:e=>c({colour:e})}),s.colour!==`both`&&U(b3,{...l,lobby:e}),U(hc,{label:B(`setup-clock`),options:m3.map(e=>[e,e||B(`setup-no-clock`)]),value:s.clock,onChange:e=>c({clock:e})}),U(y3,{...l,field:`coach`}),U(y3,{...l,field:`evaluation`}),U(`details`,{open:i,onToggle:e=>a(e.currentTarget.open),children:[U(`summary`,{children:B(`setup-more`)}),U(x3,{...l})]}),U(`div`,{class:`stack submit`,children:[U(X,{error:r.value}),U(`button`,{class:`primary`,children:B(`setup-play`)})]}),U(`p`,{class:`faint`,children:[B(`setup-new-to-chess`),` `,U(`a`,{href:`#/learn`,children:B(`setup-learn-first`)})]})]})}function w3({terms:e,levels:[t,n]},r){let i={...e},[a,o,s]=[Math.trunc(Number(r.get(`level`))),r.get(`variant`)??``,r.get(`fen`)];return a>=t&&a<=n&&Object.assign(i,{level:`${a}`,adaptive:!1,coach:!0,clock:``,colour:`white`,variant:`chess`,odds:``}),s&&Object.assign(i,{start:s,colour:s.includes(` b `)?`black`:`white`,variant:`chess`,odds:``}),(o===`chess`||io.has(o))&&Object.assign(i,{variant:o,odds:``}),i}function T3({game:{id:e,white:t,black:n,plies:r,variant:i}}){let a=[i!==`chess`&&oo(i),B(`setup-moves`,{count:Math.ceil(r/2)})];return U(`section`,{class:`card`,"aria-label":B(`setup-unfinished`),children:U(`div`,{class:`row`,children:[U(`p`,{class:`unfinished`,children:[U(`strong`,{children:[t,n].map(Sa).join(` – `)}),` `,U(`span`,{class:`faint`,children:a.filter(Boolean).join(` · `)})]}),U(`a`,{class:`button primary`,href:`#/play/${e}`,children:B(`setup-resume`)})]})})}function E3({query:e}){let{answer:t,error:n}=G(`lobby`);return q(B(`shell-new-game`)),t?U(`div`,{class:`narrow stack`,children:[t.unfinished&&U(T3,{game:t.unfinished}),U(C3,{lobby:t,first:w3(t,e)})]}):U(ms,{error:n})}function e6({agenda:{left:e,done:t},kind:n,isNew:r}){return U(`div`,{class:`practice-progress`,children:[U(`p`,{children:[U(`strong`,{children:B(`practice-card`,{kind:n})}),r&&U(`small`,{children:B(`practice-new`)}),U(`span`,{class:`faint`,children:B(`practice-left`,{left:e})})]}),U(`progress`,{value:t,max:Math.max(1,t+e),"aria-label":B(`practice-title`)})]})}function t6({agenda:{shares:e}}){return U(`table`,{class:`practice-shares`,children:[U(`thead`,{children:U(`tr`,{children:[U(`td`,{children:e.length===1&&U(`a`,{href:`#/practice`,children:B(`practice-all`)})}),[`due`,`new`,`done`].map(e=>U(`th`,{scope:`col`,children:B(`practice-column`,{column:e})},e))]})}),U(`tbody`,{children:e.map(e=>U(`tr`,{children:[U(`th`,{scope:`row`,children:U(`a`,{href:`#/practice?kind=${e.kind}`,children:B(`practice-kind`,{kind:e.kind})})}),[e.due,e.new,e.done].map((e,t)=>U(`td`,{class:e?``:`faint`,children:e},t))]},e.kind))})]})}function n6({exercise:{last:e}}){return e&&U(`p`,{children:B(`tactics-after`,{move:L(e,!0)})})}function r6({exercise:{fen:e}}){return U(`a`,{href:`#/analysis?${new URLSearchParams({fen:e,side:wn(e).turn})}`,children:B(`tactics-analyse`)})}function i6({about:{id:e,rating:t,source:n,themes:r},exercise:i}){return U(x,{children:[U(`p`,{class:`theme-chips`,children:r.map(e=>U(`a`,{href:`#/puzzles?theme=${e}`,children:B(`theme-${e}`)},e))}),U(`p`,{class:`faint`,children:[B(n===`imported`?`tactics-rated`:`tactics-rated-about`,{id:e,rating:String(t)}),` · `,U(r6,{exercise:i})]})]})}var a6=(e,t,n)=>W(`puzzles/attempt`,{fen:e,text:t,solution:n});function o6({name:e,moves:t,current:n,onLook:r}){return t.length===0?null:U(`p`,{class:`told-line`,role:`group`,"aria-label":e,children:[U(`small`,{children:e}),t.map((e,t)=>U(J,{class:H(`move`,t===n&&`current`),"aria-current":t===n,onClick:()=>r(t),children:L(e,t===0)},t))]})}function s6(e){return e.replace(/^\s*\d+\s*[.…]+|e\.?p\.?$|[x:+#=!?()\s–-]/g,``).replaceAll(`0`,`O`)}function c6({san:e,uci:t,from:n,to:r}){let i=/^[KQRBN]/.exec(e)?.[0]??(e.startsWith(`O`)?`K`:``),a=r+t.slice(4).toUpperCase(),o=i?[``,n.charAt(0),n.charAt(1),n]:[n];return[s6(e),n+a,...o.map(e=>i+e+a)]}function l6(e,t){let n=s6(t),r=[e=>e.uci===n||s6(e.san)===n,e=>c6(e).includes(n),e=>c6(e).some(e=>e.toLowerCase()===n.toLowerCase())].map(t=>e.filter(t)).find(e=>e.length>0);return r?.length===1?r[0]:void 0}var u6=700,d6=450;function f6(e){return new Promise(t=>setTimeout(t,e))}function p6({fen:e,solution:t,turns:n,played:r},i,a){let o=I({is:`open`,ply:0}),[s]=k(()=>new vf);A(()=>()=>void(o.value={...o.value}),[]);let c=async(i,o,s)=>{let c=r!==null&&n.length===1;if(s&&(s.solves||s.uci===r?.uci||!c||!a))return s;let l=await a?.(t[o-1]?.fen??e,s?.uci??i,c?t[0]?.uci:void 0),u=n[o/2]?.find(e=>e.uci===l?.uci);if(!u)throw new To({id:`puzzle-illegal`,args:{}});return{...u,solves:u.solves||u.uci!==r?.uci&&l?.is_as_good===!0}},l=async e=>{if(o.value.is!==`open`)return;let{ply:r}=o.value,a=l6(n[r/2]??[],e),s=o.value={is:`judged`,ply:r,move:a},l=e=>o.value===s&&(s=o.value=e),u=await c(e,r,a).catch(e=>void l({is:`open`,ply:r,illegal:e}));if(!u||o.value!==s)return;let d=u.uci===t[r]?.uci;u.solves?d&&n[r/2+1]?(ys(u.san),l({is:`judged`,ply:r,move:u,isRight:!0}),await f6(d6),l({is:`open`,ply:r+2})&&ys(t[r+1]?.san??``)):(vs(`success`),i(`solved`),l({is:`over`,ply:r,found:u,index:d?r:void 0})):(vs(`refused`),i(`wrong`),l({is:`judged`,ply:r,move:u,isRight:!1}),await f6(u6),l({is:`open`,ply:r,wrong:u}))};return{state:o.value,attempt:e=>s.add(()=>l(e)),hint:()=>{o.value.is===`open`&&(o.value={is:`open`,ply:o.value.ply,hasHint:!0},i(`hint`))},show:e=>{o.value.is!==`over`&&i(`shown`);let n=o.value.is===`over`?o.value.found:void 0;o.value={is:`over`,ply:o.value.ply,found:n,index:Math.max(-1,Math.min(e,t.length-1))}}}}var m6=!1;function h6({task:{solution:e,played:t},state:n,praise:r}){let i=e[n.ply];if(n.is===`over`){let{found:e}=n;return U(`h2`,{class:`best`,children:e?B(e.uci===i?.uci?r:`puzzle-as-good`,{move:e.san}):B(`puzzle-solution`)})}let a=n.is===`open`?n.wrong:n.isRight===!1&&n.move;return a?U(`h2`,{class:`blunder`,children:B(a.uci===t?.uci?`puzzle-same`:`puzzle-wrong`,{move:a.san})}):n.is===`judged`?null:n.illegal?U(`p`,{class:`problem`,children:fs(n.illegal)}):n.hasHint?U(`p`,{children:B(`puzzle-hint-given`,{square:i?.from})}):n.ply>0?U(`h2`,{class:`best`,children:B(`tactics-go-on`,{reply:e[n.ply-1]?.san})}):null}function g6({task:e,top:t,heading:n,about:r,lineName:i,praise:a,conclusion:o,leave:s,judge:c,onDeed:l,onNext:u,children:d}){let{solution:f,played:p}=e,{state:m,attempt:h,hint:g,show:_}=p6(e,l,c),v=m.is===`over`,y=e=>v&&(()=>_((m.index??m.ply-1)+e)),b=()=>_(v?0:m.ply);K({h:g,s:b,ArrowLeft:y(-1),ArrowRight:y(1)});let x=M(null);j(()=>{m6&&x.current?.parentElement?.querySelector(v?`.primary`:`.move-input input`)?.focus({preventScroll:!0})},[v]);let S=(e,t=!1)=>(m6=t,h(e)),C={...wn(e.fen),check:e.check},w=f[m.ply-1],T=m.is===`open`?w:m.is===`judged`?m.move??w:m.index===void 0?m.found:f[m.index],ee=[...T||!p?[]:[En(p,`paleRed`)],...m.is===`open`&&m.hasHint?[{orig:f[m.ply]?.from,brush:`green`}]:[],...m.is===`judged`&&m.isRight===!1&&T?ly(T,`blunder`,`✕`):[],...T&&(m.is===`judged`?m.isRight:v&&T.fen===m.found?.fen)?ly(T,`best`,`✓`):[]],E=m.is===`open`?(e.turns[m.ply/2]??[]).flatMap(({from:e,to:t,uci:n})=>{let r=Math.abs(e.charCodeAt(0)-t.charCodeAt(0))>1;return[...new Set([n.slice(2,4),...r?[t]:[]])].map(t=>({from:e,to:t,promotes:n.length>4}))}):[];return U(Cs,{class:`puzzle padded`,stage:U(r0,{view:{...T?wn(e.fen,T):C,legal:E},last:T??e.last,orientation:C.turn,movable:m.is===`open`?C.turn:void 0,onMove:e=>S(e),shapes:ee}),children:[t,U(`div`,{children:[U(`h2`,{children:[U(`i`,{class:`disc ${C.turn}`}),` `,n]}),r]}),U(`div`,{class:`feedback`,role:`status`,children:U(h6,{task:e,state:m,praise:a})}),U(`div`,{class:`row`,ref:x,children:[U(J,{disabled:v,onClick:g,children:B(`puzzle-hint`)}),U(J,{onClick:b,children:B(`puzzle-solution`)}),U(J,{class:v?`primary`:``,disabled:!v&&s===void 0,onClick:u,children:v?B(`puzzle-next`):s??B(`puzzle-next`)})]}),v?U(`div`,{class:`stack`,children:[U(o6,{name:i,moves:f,current:m.index,onLook:_}),o]}):U(l0,{onMove:e=>S(e,!0)}),d]})}var _6=700;function v6({card:{kind:e,title:t,lead:n,exercise:r}}){if(e===`puzzle`)return U(n6,{exercise:r});if(r.played){let e=L(r.played,!0);return U(`p`,{children:t?B(`practice-played-against`,{move:e,name:Sa(t)}):B(`puzzle-task`,{move:e})})}return U(x,{children:[t&&U(`p`,{children:t}),U(`p`,{class:`faint`,children:n.map((e,t)=>L(e,t===0)).join(` `)})]})}function y6({card:{exercise:e,reason:t,comment:n,game:r,puzzle:i}}){return i?U(i6,{about:i,exercise:e}):U(x,{children:[e.played&&t.length>0&&U(`p`,{children:[U(`b`,{class:`blunder`,children:L(e.played,!0)}),` `,t.map(V).join(` `)]}),n&&U(`blockquote`,{children:n}),r?U(`a`,{href:`#/review/${r[0]}?ply=${r[1]}&side=${wn(e.fen).turn}`,children:B(`puzzle-game`)}):U(r6,{exercise:e})]})}function b6({card:e,agenda:t,wanted:n,onNext:r}){let{id:i,answers:a,kind:o,exercise:s}=e,[c,l]=[I(),I()],[u,d]=[M(null),M(!1)],f=e=>{if(e===`hint`)return void(d.current=!0);let t=e===`solved`?d.current?`helped`:`solved`:`failed`;e!==`wrong`&&(l.value=t===`solved`&&!u.current?`known`:`over`),u.current??=W(`practice/answer`,{id:i,answers:a,grade:t,wanted:n}).then(e=>c.value=e)},p=()=>Promise.allSettled([u.current]).then(r);K({n:l.value&&p}),A(()=>{if(l.value!==`known`||o!==`repertoire`||e.comment)return;let t=setTimeout(p,_6);return()=>clearTimeout(t)},[l.value]);let m=e=>W(`practice/dismiss`,{id:i,is_dismissed:e}).then(r),h=()=>m(!0).then(()=>tc(B(`practice-dropped`),()=>m(!1))),[g,_]=[c.value?.days??void 0,c.value?.agenda??t];return U(g6,{task:s,top:U(e6,{agenda:_,kind:o,isNew:a===0}),heading:B({mistake:`practice-to-move`,repertoire:`practice-your-move`,puzzle:`tactics-task`}[o],{side:wn(s.fen).turn}),about:U(v6,{card:e}),lineName:B(o===`repertoire`?`shell-coach-repertoire`:`review-line-better`),praise:{mistake:`puzzle-best`,repertoire:`practice-right`,puzzle:`tactics-solved`}[o],conclusion:U(x,{children:[U(y6,{card:e}),g!==void 0&&U(`p`,{class:`faint`,children:B(`practice-again`,{days:g})})]}),judge:a6,onDeed:f,onNext:p,children:U(`div`,{class:`puzzle-foot`,children:[U(t6,{agenda:_}),U(J,{class:`link`,onClick:h,children:B(`practice-drop`)})]})})}var x6={mistake:`#/coach`,repertoire:`#/repertoire`};function S6({agenda:e,onMore:t}){let{done:n,next_in_days:r,shares:i}=e,a=i.some(({kind:e,waiting:t})=>t>0||e===`puzzle`),o=i.flatMap(e=>e.kind!==`puzzle`&&e.total===0?[e.kind]:[]);return U(`section`,{class:`card narrow practice-finished`,children:[U(`h1`,{children:B(n>0?`practice-finished`:`practice-nothing`)}),r!==null&&U(`p`,{children:B(`practice-next-due`,{days:r})}),U(t6,{agenda:e}),o.map(e=>U(`p`,{children:U(`a`,{href:x6[e],children:B(`practice-get-${e}`)})},e)),U(`div`,{class:`row`,children:[a&&U(J,{onClick:t,children:B(`practice-more`)}),U(`a`,{class:`button primary`,href:`#/puzzles`,children:B(`practice-puzzles`)})]})]})}var C6={inaccuracy:`?!`,mistake:`?`,blunder:`??`};function w6(e){return e.replaceAll(`... `,`…\xA0`).replaceAll(`. `,`.\xA0`)}function T6(e){return C6[e?.verdict??``]??``}function E6(e,t){let n=t.includes(` b `)?1:-1;return`mate`in e?`#${n*e.mate}`:`${n*e.cp<0?`−`:`+`}${(Math.abs(e.cp)/100).toFixed(2)}`}function eb({score:e,best:t,best_score:n,refutation:r},i){return B(`repertoire-fault`,{score:E6(e,i),refutation:w6(r)||`…`,best:t,bestScore:E6(n,i)})}function tb(e){let{route:t,fault:n,aside:r,onGo:i}=e,[,a,o]=/^(.*?)([^ ]*)$/.exec(w6(t.line))??[];return U(`li`,{children:U(J,{class:`finding`,onClick:()=>i(t),children:[U(`span`,{children:[a,U(`strong`,{class:n&&`faulted`,children:[o,T6(n)]}),U(`small`,{children:n?eb(n,t.fen):t.opening})]}),r&&U(`span`,{class:`amount`,children:r})]})})}function nb(e,t){let[n,r]=[G(e),I(!1)],i=I({});A(()=>{let n=r.value;return(async()=>{for(;n;){let n=await W(e,{});if(i.value={route:e,answer:n},t(n)===0)return void(r.value=!1)}})().catch(t=>(i.value={...i.peek(),route:e,error:t},r.value=!1)),()=>void(n=!1)},[e,r.value]);let a=i.value.route===e?i.value:{};return{answer:a.answer??n.answer,error:a.error??n.error,isChecking:r.value,toggle:()=>void(r.value=!r.peek())}}function rb({moves:e,unchecked:t,checked:n}){return U(`div`,{class:`checking`,children:[U(`div`,{class:`row`,children:[U(`span`,{class:`faint grow`,children:B(`repertoire-checked`,{checked:e-t,moves:e})}),t>0&&U(J,{onClick:n.toggle,children:B(n.isChecking?`repertoire-stop`:`repertoire-check`)})]}),n.isChecking&&U(`progress`,{"aria-label":B(`repertoire-check`),max:e,value:e-t})]})}function ib(e){let{answer:t=[]}=G(`collections`);return t.length===0?null:U(Z,{label:B(`repertoire-source`),options:[[``,e.usual],...t.map(({name:e})=>[e,e])],value:e.value,onChange:e.onChange})}function ab({start:e,line:t},n=t.length){return{start:e,moves:t.slice(0,n).map(e=>e.uci)}}function ob(e){return new URLSearchParams(Object.entries(e).flatMap(([e,t])=>t?[[e,t]]:[])).toString()}function sb({start:e,moves:t}){return{fen:e===`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`?``:e,moves:t.join(` `)}}function cb(e,t,n){let[r,i]=[I(),I()],a={start:t.get(`fen`)??`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`,moves:t.get(`moves`)?.split(` `).filter(Boolean)??[]},o=M({queue:new vf,longest:a}).current,s=t=>o.queue.add(async()=>{let n=await W(e,t(r.peek())),i=ab(n.walk);return(i.start!==o.longest.start||i.moves.some((e,t)=>e!==o.longest.moves[t]))&&(o.longest=i),r.value=n}),c=e=>s(()=>({way:{path:e}}));j(()=>void c(a).catch(e=>i.value=e),[]);let l=r.value&&n(ab(r.value.walk));j(()=>void(l&&os(l)),[l]);let u=(e,t,n)=>{let[{start:r,moves:i},a]=[o.longest,t.walk.line.length],s=a<i.length||!n?i:[...i,n];return{start:r,moves:s.slice(0,{first:0,previous:Math.max(0,a-1),next:a+1,last:s.length}[e])}};return{view:r.value,error:i.value,go:c,send:e=>s(t=>({way:{path:ab(t.walk)},...e?.(t)})),jump:(e,t)=>s(n=>({way:{path:u(e,n,t(n))}})),play:e=>s(t=>({way:{path:ab(t.walk),tried:e}})).then(({walk:e})=>ys(e.line.at(-1)?.san??``),e=>{throw vs(`refused`),e})}}function lb({walk:e,kept:t,onGo:n}){let r=M(null);return j(()=>Ta(r.current,r.current?.lastElementChild),[e]),U(`div`,{class:`trail`,children:[U(`div`,{ref:r,role:`group`,"aria-label":B(`board-moves`),children:[U(J,{class:H(`move`,e.line.length===0&&`current`),onClick:()=>n(ab({...e,start:e.line.length>0?e.start:xn},0)),children:B(e.start===`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`||e.line.length>0?`repertoire-start`:`repertoire-usual-start`)}),e.line.map((r,i)=>U(J,{class:H(`move`,i===e.line.length-1&&`current`,t?.[i]===!1&&`unkept`),onClick:()=>n(ab(e,i+1)),children:L(r,i===0)},i))]}),U(`p`,{class:`faint`,title:e.opening??void 0,children:e.opening})]})}var ub=4;function db({wins:e,draws:t,losses:n}){let r=e+t+n;return r>0?B(`prepare-score`,{share:((e+t/2)/r).toLocaleString(z.value,{style:`percent`})}):``}function fb({habit:{move:e,tally:t,isKept:n},side:r,onPlay:i}){let{games:a,wins:o,draws:s,losses:c}=t;return U(`li`,{children:U(J,{class:H(`finding habit`,n&&`kept`),title:n?B(`prepare-kept`):void 0,onClick:()=>i(e.uci),children:[U(`span`,{children:[L(e,!0),n&&U(`span`,{role:`img`,"aria-label":B(`prepare-kept`),children:` ✓`})]}),U(`span`,{class:`amount faint`,children:B(`games-count`,{count:a})}),U(hl,{results:r===`white`?[o,s,c]:[c,s,o]})]})})}function pb(e){let{opponent:t,query:n,preparation:{report:r,moves:i,hasRepertoire:a},checked:o}=e,[s,c]=[ob({...t}),Cn(t.side)],l=cb(`prepare/position?${s}`,n,e=>`prepare?${ob({...t,...sb(e)})}`),u=I(c);if(!l.view)return U(ms,{error:l.error});let{walk:d,moves:f}=l.view,[p,m]=[r.names.join(`; `),f.reduce((e,{tally:t})=>e+t.games,0)],h=f.slice(0,ub).flatMap(({move:e,tally:t})=>t.games>0?[En(e,`paleBlue`,Math.round(3+11*t.games/m))]:[]),g=(e,t)=>U(`details`,{name:`findings`,children:[U(`summary`,{children:[B(`prepare-${e}`),` `,U(`span`,{class:`faint`,children:e===`faults`&&r.unchecked===i?``:`(${r[e].length})`})]}),t,U(`ul`,{class:`findings`,children:r[e].map(e=>U(tb,{route:e,fault:e.fault,onGo:l.go,aside:U(x,{children:[B(`games-count`,{count:e.games}),U(`small`,{children:db(e)})]})},e.line))})]}),_=U(x,{children:[U(l0,{onMove:l.play}),U(`a`,{class:`button`,download:`preparation.pgn`,href:So(`prepare/pgn?${s}`),children:B(`games-export`)}),U(`a`,{class:`button`,href:`#/games?${ob({player:t.name,colour:t.side,fen:d.board.fen,collection:t.collection,all:t.collection?``:`1`,date:t.since&&`${t.since}..`})}`,children:B(`shell-games`)}),U(`a`,{class:`button`,href:`#/repertoire/${c}?${ob(sb(ab(d)))}`,children:B(`shell-coach-repertoire`)}),U(`a`,{class:`button`,href:`#/analysis?${ob({fen:d.board.fen,side:c})}`,children:B(`repertoire-analyse`)})]}),v=U(i0,{view:d.board,orientation:u.value,last:d.line.at(-1),movable:d.board.turn,onMove:l.play,shapes:h});return U(Cs,{class:`openings`,title:B(`prepare-title`),stage:v,below:_,children:[U(`div`,{class:`heading`,children:[U(`div`,{children:[U(`h2`,{children:B(`prepare-as-${t.side}`,{name:p})}),U(`p`,{class:`faint`,children:[B(`games-count`,{count:r.games}),db(r)].filter(Boolean).join(` · `)})]}),U(`a`,{class:`button`,href:`#/prepare?${s}&change`,children:B(`prepare-change`)})]}),U(lb,{walk:d,onGo:l.go}),U(`section`,{class:`listing habits`,"aria-label":B(`board-moves`),tabIndex:0,children:[U(`h2`,{children:B(d.board.turn===c?`prepare-against`:`prepare-theirs`)}),m===0&&U(`p`,{class:`faint`,children:B(`prepare-no-moves`)}),U(`ul`,{class:`findings`,children:f.map(e=>U(fb,{habit:e,side:t.side,onPlay:l.play},e.move.uci))})]}),U(`section`,{class:`listing`,"aria-label":B(`prepare-findings`),children:[g(`openings`),g(`lines`),g(`weaknesses`,U(`p`,{class:`faint`,children:B(`prepare-weaknesses-about`)})),g(`novelties`,U(`p`,{class:`faint`,children:B(`prepare-novelties-about`)})),g(`faults`,U(x,{children:[U(rb,{moves:i,unchecked:r.unchecked,checked:o}),U(X,{error:o.error})]})),a?[g(`uncovered`),g(`surprises`)]:U(`a`,{href:`#/repertoire/${c}`,children:B(`prepare-no-repertoire`)})]}),U(Ss,{onJump:e=>l.jump(e,e=>e.moves[0]?.move.uci),onFlip:()=>u.value=Cn(u.peek())})]})}var mb=1e3,hb=2999;function gb(e){as(`prepare?${ob({...e,name:e.name.trim()})}`)}function _b({tried:e,similar:t,error:n}){let r=I(e),i=e=>r.value={...r.peek(),...e},{name:a,side:o,collection:s,since:c}=r.value;return U(gc,{class:`card narrow`,onSubmit:()=>gb(r.peek()),children:[U(`h1`,{children:B(`prepare-title`)}),U(`p`,{class:`faint`,children:B(`prepare-about`)}),U(mc,{label:B(`prepare-name`),children:U(`input`,{required:!0,spellcheck:!1,value:a,onInput:e=>i({name:e.currentTarget.value})})}),U(X,{error:n}),t&&U(`p`,{role:`alert`,children:[B(`prepare-none-${e.side}`,{name:e.name}),` `,t.length>0&&B(`games-similar`),t.map(e=>U(J,{class:`link`,onClick:()=>gb({...r.peek(),name:e}),children:e},e))]}),U(hc,{label:B(`prepare-side`),options:[[`white`,B(`tag-white`)],[`black`,B(`tag-black`)]],value:o,onChange:e=>i({side:e})}),U(`div`,{class:`pairs`,children:[U(ib,{usual:B(`prepare-all-games`),value:s,onChange:e=>i({collection:e})}),U(mc,{label:B(`prepare-since`),children:U(`input`,{type:`number`,min:mb,max:hb,value:c,onInput:e=>i({since:e.currentTarget.value})})})]}),U(`button`,{class:`primary`,children:B(`prepare-go`)})]})}function vb({opponent:e,query:t}){let n=nb(`prepare?${ob({...e})}`,({report:e})=>e.unchecked),{answer:r,error:i}=n;return r?r.report.games>0?U(pb,{opponent:e,query:t,preparation:r,checked:n}):U(_b,{tried:e,similar:r.similar}):i?U(_b,{tried:e,error:i}):U(ms,{})}function yb(e){return`${e<0?`−`:`+`}${Math.abs(e)}`}function bb({solver:e,current:t}){let[,n,r]=e.latest.findLast(([e])=>e===t)??[];return U(`p`,{class:`solver-rating`,children:[U(`span`,{class:`faint`,children:B(`tactics-rating`)}),U(`strong`,{title:e.is_provisional?B(`tactics-provisional`):void 0,children:[e.rating,e.is_provisional&&`?`]}),r!==void 0&&U(`b`,{class:n?`gained`:`lost`,children:yb(r)})]})}function xb({solver:e,linkOf:t}){return U(`div`,{class:`latest-puzzles`,children:e.latest.map(([e,n,r])=>{let i=`${B(n?`tactics-was-solved`:`tactics-was-failed`,{id:e})}: ${yb(r)}`;return U(`a`,{class:n?`gained`:`lost`,href:t(e),title:i,"aria-label":i,children:yb(r)},e)})})}var Sb=32<<20,Cb=5;function wb(e,t){if(!e)return t;let n=[...e.problems,...t.problems].slice(0,Cb);return{...t,added:e.added+t.added,known:e.known+t.known,bad:e.bad+t.bad,problems:n}}function Tb({onChange:e}){let[t,n,r]=[I(),I(),I(!1)],i=M(!0),a=M(null),o=()=>void(i.current=!1);A(()=>o,[]);let s=async o=>{if(!r.value){[t.value,n.value,r.value,i.current]=[void 0,void 0,!0,!0],a.current?.scrollIntoView({block:`nearest`});try{if(o.size>Sb)throw new To({id:`tactics-too-large`,args:{}});for(let e=0;e!==null&&i.current;e=t.value.next)t.value=wb(t.value,await W(`puzzles/file?from=${e}`,o))}catch(e){n.value=e}r.value=!1,e()}};E0(s);let{added:c=0,known:l=0,bad:u=0,next:d,source:f,problems:p=[]}=t.value??{};return U(`section`,{class:`card`,ref:a,children:[U(`h2`,{children:B(`tactics-add`)}),U(`p`,{children:B(`tactics-add-about`)}),U(`div`,{class:`row`,children:[r.value?U(J,{onClick:o,children:B(`tactics-stop`)}):U(ds,{label:B(`tactics-choose-file`),onFile:s}),!r.value&&c+l>0&&U(`a`,{class:`button primary`,href:`#/puzzles?source=${f}`,children:B(`tactics-solve-them`)})]}),U(`div`,{role:`status`,children:[r.value&&U(`progress`,{"aria-label":B(`puzzle-working`)}),d?U(`p`,{children:B(`tactics-searched`,{games:d})}):null,t.value&&U(`p`,{children:B(`tactics-added`,{added:c,known:l,bad:u})}),p.map((e,t)=>U(`p`,{class:`problem`,children:V(e)},t))]}),U(X,{error:n.value})]})}var Eb=[`motif`,`mate`,`phase`,`length`,`goal`,`origin`],e8=`all`;function t8(e,t){let n=new URLSearchParams({...t&&{theme:t},...e!==e8&&{source:e}});return n.size>0?`#/puzzles?${n}`:`#/puzzles`}function n8({count:{theme:e,puzzles:t,attempted:n,solved:r},source:i}){return U(`a`,{href:t8(i,e),children:[U(`strong`,{children:B(`theme-${e}`)}),U(`span`,{class:`faint`,children:B(`tactics-count`,{count:t})}),n>0&&U(x,{children:[U(`span`,{class:`faint`,children:B(`tactics-solved-of`,{solved:r,attempted:n})}),U(`i`,{class:`solved-share`,style:{"--share":r/n}})]})]})}function r8({query:e}){let t=I(e.get(`source`)??e8),n=()=>t.value===e8?``:`?${new URLSearchParams({source:t.value})}`,{answer:r,error:i,refresh:a}=G(`puzzles/overview${n()}`);if(!r)return U(ms,{error:i});let{catalogue:o,solver:s}=r,c=e=>{t.value=e,os(`puzzles/themes${n()}`)},l=[[e8,o.sources.reduce((e,[,t])=>e+t,0)],...o.sources].map(([e,t])=>[e,U(`span`,{children:[B(`tactics-source`,{source:e}),` `,U(`small`,{class:`faint`,children:B(`tactics-number`,{count:t})})]})]);return U(`div`,{class:`puzzle-themes wide stack`,children:[U(`section`,{class:`card`,children:[U(`div`,{class:`row`,children:[U(`div`,{class:`grow`,children:[U(`h1`,{children:B(`tactics-themes`)}),s.attempted>0&&U(`p`,{class:`faint`,children:B(`tactics-solved-of`,{solved:s.solved,attempted:s.attempted})})]}),U(bb,{solver:s}),U(`a`,{class:`button primary`,href:t8(t.value),children:B(`tactics-any-theme`)})]}),o.sources.length>1&&U(hc,{label:B(`tactics-sources`),options:l,value:t.value,onChange:c})]}),Eb.map(e=>{let n=o.themes.filter(t=>t.group===e);return e===`motif`&&n.sort((e,t)=>t.puzzles-e.puzzles),n.length>0&&U(`section`,{class:`card`,children:[U(`h2`,{children:B(`tactics-group`,{group:e})}),U(`div`,{class:`theme-list`,children:n.map(e=>U(n8,{count:e,source:t.value},e.theme))})]},e)}),U(Tb,{onChange:a})]})}var i8={easiest:-600,easier:-300,normal:0,harder:300,hardest:600},a8=ca(`puzzle-level`,[`normal`,`easiest`,`easier`,`harder`,`hardest`]);function o8(e,t){return`puzzles/${e}${t.size>0?`?${t}`:``}`}function s8({offer:e,query:t,onNext:n}){let{about:r,exercise:i}=e,[a,o]=[I(e.solver),M(null)],s=e=>{o.current??=W(`puzzles/result`,{id:r.id,is_solved:e===`solved`}).then(e=>a.value=e)},c=()=>Promise.allSettled([o.current]).then(n);K({n:c}),j(()=>os(o8(r.id,t)),[]);let[l,u]=[t.get(`theme`),t.get(`source`)];return U(g6,{task:i,top:U(bb,{solver:a.value,current:e.is_rated?r.id:void 0}),heading:B(`tactics-task`,{side:wn(i.fen).turn}),about:U(x,{children:[U(n6,{exercise:i}),!e.is_rated&&U(`p`,{class:`faint`,children:B(`tactics-unrated`)})]}),lineName:B(`review-line-better`),praise:`tactics-solved`,conclusion:U(i6,{about:r,exercise:i}),leave:B(`tactics-skip`),judge:a6,onDeed:s,onNext:c,children:U(`div`,{class:`puzzle-foot`,children:[U(xb,{solver:a.value,linkOf:e=>`#/${o8(e,t)}`}),U(`div`,{class:`pairs`,children:[U(`div`,{class:`field`,children:[U(`span`,{children:B(`tactics-theme`)}),U(`a`,{class:`button`,href:`#/puzzles/themes${u?`?source=${u}`:``}`,children:[B(l?`theme-${l}`:`tactics-any-theme`),u&&` · ${B(`tactics-source`,{source:u})}`]})]}),U(Z,{label:B(`tactics-level`),options:Object.keys(i8).map(e=>[e,B(`tactics-level-name`,{level:e})]),value:a8.value,onChange:e=>a8.value=e})]})]})})}function c8({path:[e],query:t}){let n=I({id:e||void 0,harder_by:i8[a8.peek()],round:0}),{answer:r,error:i,isFresh:a}=G(`puzzles/next`,{...n.value,theme:t.get(`theme`),source:t.get(`source`)}),o=M(0);return a&&(o.current=n.value.round),i?U(ps,{error:i,children:U(`a`,{class:`button primary`,href:`#/puzzles/themes`,children:B(`tactics-themes`)})}):r?U(x,{children:[U(`h1`,{class:`unseen`,children:B(`shell-coach-puzzles`)}),U(s8,{offer:r,query:t,onNext:()=>void(n.value={except:r.about.id,harder_by:i8[a8.peek()],round:o.current+1})},o.current)]}):U(ms,{})}var l8=200,u8=2e4;function d8({title:e,text:t,isLong:n,onSave:r,onClose:i}){let a=M({text:t,isSaving:!1}).current,{error:o,attempt:s}=cc(),c={"aria-label":e,defaultValue:t,onInput:e=>void(a.text=e.currentTarget.value)};return U(sc,{title:e,onClose:i,children:U(gc,{class:`stack`,onSubmit:async()=>{a.isSaving||=(a.isSaving=!0,await s(()=>r(a.text).then(i)),!1)},children:[n?U(`textarea`,{rows:5,maxLength:Math.max(u8,t.length),...c}):U(`input`,{required:!0,maxLength:l8,...c}),U(X,{error:o}),U(`div`,{class:`row end`,children:[U(J,{onClick:i,children:B(`shell-cancel`)}),U(`button`,{class:`primary`,children:B(`repertoire-save`)})]})]})})}var f8=100;function p8({session:e}){let{route:t,view:n,walker:r,chapter:i,edit:a}=e,{answer:o=[],error:s}=G(`${t}/chapters?revision=${n.revision}`),[c,l]=[I(),I(f8)],u=async e=>{let t=c.peek()?.id;await a(t===void 0?{kind:`newChapter`,name:e}:{kind:`renameChapter`,id:t,name:e}),i.value=t??(o.at(-1)?.id??0)+1},d=async e=>wd(await(await fetch(So(`${t}/pgn?chapter=${e}`))).blob());return U(x,{children:[U(J,{onClick:()=>c.value={name:``},children:B(`repertoire-new-chapter`)}),U(X,{error:s}),U(`ul`,{class:`findings`,children:o.slice(0,l.value).map(({id:e,name:t,moves:n,route:o})=>{let s=t||(o?.opening??B(`repertoire-unnamed`));return U(`li`,{children:[U(J,{class:`finding`,"aria-current":e===i.value,disabled:!o,onClick:()=>(i.value=e,o&&r.go(o)),children:U(`span`,{children:[U(`strong`,{children:s}),U(`small`,{children:[B(`games-moves`,{count:n}),w6(o?.line??``)].filter(Boolean).join(` · `)})]})}),U(Y,{icon:`book`,label:B(`repertoire-read`,{name:s}),disabled:!o,onClick:()=>d(e)}),U(Y,{icon:`pencil`,label:B(`repertoire-rename`,{name:s}),onClick:()=>c.value={id:e,name:t}}),U(Y,{icon:`remove`,label:B(`repertoire-delete`,{name:s}),onClick:()=>a({kind:`deleteChapter`,id:e},B(`repertoire-deleted`,{name:s}))})]},e)})}),o.length>l.value&&U(J,{onClick:()=>l.value+=f8,children:B(`repertoire-more`)}),c.value&&U(d8,{title:B(`repertoire-chapter-name`),text:c.value.name,onSave:u,onClose:()=>c.value=void 0})]})}function m8({count:e}){return U(`span`,{class:`amount faint`,children:e&&B(`games-count`,{count:e})})}function h8({session:e,choice:t,games:n}){let{move:r,standing:i,glyphs:a,comment:o,fault:s}=t,c=L(r,!0),l=[i!==`kept`&&B(`repertoire-${i}`),s&&eb(s,r.fen),o];return U(`li`,{children:[U(J,{class:H(`finding`,i),onClick:()=>e.walker.play(r.uci),children:[U(`span`,{children:[U(`strong`,{class:H(s&&`faulted`),children:[c,T6(s)||a.map(Su).join(` `)]}),U(`small`,{children:l.filter(Boolean).join(` `)})]}),U(m8,{count:n})]}),U(Y,{icon:`remove`,label:B(`repertoire-delete`,{name:c}),disabled:i===`transposes`,onClick:()=>e.edit({kind:`delete`,uci:r.uci},B(`repertoire-deleted`,{name:c}))})]})}function g8({session:e,onComment:t}){let{side:n,route:r,view:i,walker:a,collection:o}=e,{answer:s,isFresh:c}=G(`${r}/played?${ob({fen:i.walk.board.fen,collection:o.value})}`),l=(c?s:void 0)??[],u=l.filter(({move:e})=>!i.choices.some(t=>t.move.uci===e.uci)),d=i.walk.board.turn===n?`own`:`reply`;return U(x,{children:[i.chapters===0&&U(`p`,{children:B(`repertoire-empty`)}),i.comments.map(e=>U(J,{class:`remark`,title:B(`repertoire-comment`),onClick:()=>t(e),children:e},e)),U(`h2`,{children:B(`repertoire-${d}-moves`)}),i.choices.length===0&&U(`p`,{class:`faint`,children:B(`repertoire-${d}-none`)}),U(`ul`,{class:`findings`,children:i.choices.map(t=>U(h8,{session:e,choice:t,games:l.find(({move:e})=>e.uci===t.move.uci)?.games},t.move.uci))}),u.length>0&&U(`h2`,{children:B(`repertoire-others`)}),U(`ul`,{class:`findings others`,children:u.map(({move:e,games:t})=>U(`li`,{children:U(J,{class:`finding`,onClick:()=>a.play(e.uci),children:[U(`span`,{children:L(e,!0)}),U(m8,{count:t})]})},e.uci))})]})}var _8=[`player`,`opponent`,`end`];function v8({session:{route:e,view:t,walker:n,collection:r}}){let{answer:i,error:a}=G(`${e}/gaps?${ob({collection:r.value})}&revision=${t.revision}`),o=e=>e.toLocaleString(z.value,{style:`percent`});return U(x,{children:[U(ib,{usual:B(`repertoire-own-games`),value:r.value,onChange:e=>r.value=e}),U(X,{error:a}),i&&U(`p`,{class:`faint`,children:[B(i.gaps.length>0?`repertoire-gaps-about`:`repertoire-gaps-none`),` `,i.sample&&B(`repertoire-sample`,{count:i.sample})]}),U(`ul`,{class:`findings`,children:i?.gaps.map(({route:e,games:t,of:r})=>U(tb,{route:e,onGo:n.go,aside:U(x,{children:[B(`games-count`,{count:t}),U(`small`,{children:B(`repertoire-share`,{share:o(t/r)})})]})},e.line))})]})}function y8({session:e,outing:{game:t,ending:n,departure:r}}){let i=lo(t)||B(`games-untitled`),a=r&&B(`repertoire-left-${n}`,{move:L(r.played,!0),expected:r.expected.join(`, `)});return U(`li`,{children:[U(J,{class:`finding`,disabled:!r,onClick:()=>r&&e.walker.go(r.route),children:U(`span`,{children:[U(`span`,{class:H(n===`player`&&`faulted`),children:a??B(`repertoire-never-left`)}),U(`small`,{children:[Sa(t[Cn(e.side)]),fo(t.result),mo(t.date)].filter(Boolean).join(` · `)})]})}),U(`a`,{class:`opens`,href:`#/analysis/${t.id}?${ob({ply:r&&String(r.ply),side:e.side})}`,title:B(`repertoire-read`,{name:i}),"aria-label":B(`repertoire-read`,{name:i}),children:U(ls,{name:`book`})})]})}function b8({session:e}){let t=I({player:``,offsets:[]}),{player:n,ending:r,offsets:i}=t.value,a=e=>t.value={player:n,ending:r,offsets:[],...e},o=ob({player:n.trim(),ending:r,offset:String(i.at(-1)??0)}),{answer:s,error:c}=G(`${e.route}/games?${o}&revision=${e.view.revision}`),[l,u]=[s?.counts.every(e=>e===0),s?.next];return U(x,{children:[(l===!0||n)&&U(`input`,{type:`search`,"aria-label":B(`repertoire-player`),placeholder:B(`repertoire-player`),value:n,onInput:e=>a({player:e.currentTarget.value})},`player`),U(X,{error:c}),l&&U(`p`,{class:`faint`,children:[B(`repertoire-games-none`),` `,U(`a`,{href:`#/coach`,children:B(`shell-coach`)})]}),s?.similar.map(e=>U(J,{class:`link`,onClick:()=>a({player:e}),children:e},e)),s&&!l&&U(`div`,{class:`endings`,children:_8.map((e,t)=>U(J,{"aria-pressed":e===r,onClick:()=>a({ending:e===r?void 0:e}),children:[U(`strong`,{children:s.counts[t]?.toLocaleString(z.value)}),` `,U(`small`,{children:B(`repertoire-by-${e}`)})]},e))}),U(`ul`,{class:`findings`,children:s?.games.map(t=>U(y8,{session:e,outing:t},t.game.id))}),(i.length>0||u)&&U(`div`,{class:`row end`,children:[U(J,{disabled:i.length===0,onClick:()=>a({offsets:i.slice(0,-1)}),children:B(`repertoire-newer`)}),U(J,{disabled:!u,onClick:()=>u&&a({offsets:[...i,u]}),children:B(`repertoire-older`)})]})]})}function x8({session:{route:e,view:t,walker:n}}){let r=nb(`${e}/refuted?revision=${t.revision}`,({unchecked:e})=>e),{answer:i,error:a}=r;return U(x,{children:[i&&U(rb,{moves:i.moves,unchecked:i.unchecked,checked:r}),U(X,{error:a}),i?.faults.length===0&&i.unchecked<i.moves&&U(`p`,{children:B(`repertoire-sound`)}),U(`ul`,{class:`findings`,children:i?.faults.map(([e,t])=>U(tb,{route:e,fault:t,onGo:n.go},e.line))})]})}var S8=409;async function C8(e,t){try{return await e.send(({revision:e})=>({edit:{revision:e,change:t}}))}catch(t){throw t instanceof To&&t.status===S8&&await e.send(),t}}var w8=[`moves`,`chapters`,`gaps`,`games`,`engine`];function T8({session:{side:e,view:t,walker:n,edit:r},orientation:i}){let a=I(),o=async e=>{let t=a.value=e.map(o0);await r({kind:`draw`,drawings:t}).finally(()=>a.peek()===t&&(a.value=void 0))},{board:s,line:c}=t.walk,l=t.choices.filter(({standing:e})=>e===`kept`).map(({move:t})=>s.turn===e?En(t,`paleBlue`):En(t,`paleGrey`,6));return U(i0,{view:s,orientation:i,last:c.at(-1),movable:s.turn,onMove:n.play,shapes:l,drawn:(a.value??t.drawings).map(a0),onDraw:t.isKnown?o:void 0})}function E8({added:e,extended:t,known:n,bad:r}){return Object.entries({added:e,extended:t,known:n,bad:r}).flatMap(([e,t])=>t>0?[B(`repertoire-import-${e}`,{count:t})]:[]).join(` `)}function ex({session:e,tab:t,onTab:n,onDone:r}){let{side:i,route:a,view:o,walker:s,chapter:c,edit:l}=e,[u,d,f]=[I(i),I(),I([])],p=o.kept.filter(e=>!e).length,[m,h,g]=[()=>l({kind:`add`,chapter:c.peek()}),()=>l({kind:`undo`}),()=>l({kind:`redo`})],_=(e=o.comments[0]??``)=>d.value=e,v=async e=>{let t=await T0(e);if(t)return s.go({start:t,moves:[]});let i=await W(`${a}/pgn`,e);return f.value=i.problems,n(`chapters`),i.added+i.extended>0?r(E8(i)):tc(E8(i))};E0(v),K({"mod+z":o.canUndo&&h,"mod+shift+z":o.canRedo&&g,"mod+y":o.canRedo&&g,a:p>0&&m,c:o.isKnown&&(()=>_())}),j(()=>void(f.value=[]),[o.walk.board.fen]);let y=U(x,{children:[U(l0,{onMove:s.play}),U(ds,{label:B(`games-import`),onFile:v}),o.chapters>0&&U(`a`,{class:`button`,download:`repertoire-${i}.pgn`,href:So(`${a}/pgn`),children:B(`games-export`)}),U(`a`,{class:`button`,href:`#/analysis?${ob({fen:o.walk.board.fen,side:i})}`,children:B(`repertoire-analyse`)})]});return U(Cs,{class:`openings repertoire`,title:B(`repertoire-title-${i}`),stage:U(T8,{session:e,orientation:u.value}),below:y,children:[U(`div`,{class:`heading`,children:[U(`nav`,{class:`sides`,"aria-label":B(`repertoire-side`),children:[`white`,`black`].map(e=>U(`a`,{href:`#/repertoire/${e}`,"aria-current":e===i?`page`:void 0,children:B(`tag-${e}`)},e))}),U(`span`,{class:`faint grow`,children:B(`repertoire-positions`,{count:o.positions})}),o.positions>0&&U(`a`,{class:`button`,href:`#/practice?kind=repertoire&side=${i}`,children:B(`repertoire-practise`)})]}),U(lb,{walk:o.walk,kept:o.kept,onGo:s.go}),U(`div`,{class:`views`,role:`group`,"aria-label":B(`repertoire-views`),children:w8.map(e=>U(J,{"aria-pressed":e===t,onClick:()=>n(e),children:B(`repertoire-tab-${e}`)},e))}),U(`section`,{class:`listing`,"aria-label":B(`repertoire-tab-${t}`),tabIndex:0,children:[f.value.map((e,t)=>U(X,{error:e},t)),t===`moves`&&U(g8,{session:e,onComment:_}),t===`chapters`&&U(p8,{session:e}),t===`gaps`&&U(v8,{session:e}),t===`games`&&U(b8,{session:e}),t===`engine`&&U(x8,{session:e})]},t),U(`div`,{class:`changes`,children:[U(J,{class:`primary`,disabled:p===0,onClick:m,children:p>0?B(`repertoire-add`,{count:p}):B(`repertoire-add-none`)}),U(us,{icon:`comment`,label:B(`repertoire-comment`),disabled:!o.isKnown,onClick:()=>_()}),U(us,{icon:`undo`,label:B(`shell-undo`),disabled:!o.canUndo,onClick:h}),U(us,{icon:`redo`,label:B(`analysis-redo`),disabled:!o.canRedo,onClick:g})]}),U(Ss,{onJump:e=>s.jump(e,({choices:e})=>e[0]?.move.uci),onFlip:()=>u.value=Cn(u.peek())}),d.value!==void 0&&U(d8,{isLong:!0,title:B(`repertoire-comment`),text:d.value,onSave:e=>l({kind:`comment`,was:d.peek()??``,text:e}),onClose:()=>d.value=void 0})]})}var tx=[void 0,`tried`,`shown`,`helped`,`solved`];function nx({puzzle:e,outcome:t,link:n,judge:r,onOutcome:i,onNext:a,children:o}){let s=cy(e.played,e.verdict),c={wrong:`tried`,hint:`tried`,shown:`shown`,solved:t?`helped`:`solved`},l=U(x,{children:[U(`p`,{children:[U(`b`,{class:e.verdict,children:s}),` `,e.reason.map(V).join(` `)]}),U(`a`,{href:n,children:e.opponent?B(`puzzle-game-against`,{name:Sa(e.opponent)}):B(`puzzle-game`)})]});return U(g6,{task:{...e,turns:[e.choices]},heading:B(`puzzle-goal-${e.goal}`,{side:wn(e.fen).turn}),about:U(`p`,{children:B(`puzzle-task`,{move:s})}),lineName:B(`review-line-better`),praise:`puzzle-best`,conclusion:l,leave:B(`puzzle-next`),judge:r,onDeed:e=>i(c[e]),onNext:a,children:o})}var rx={tried:``,shown:`✕`,helped:`✓`,solved:`✓`};function ix({puzzles:e,outcomes:t,start:n=0,linkOf:r,judge:i,onOutcome:a,onOpen:o,children:s}){let c=e.findIndex(({key:e})=>(t[e]??`tried`)===`tried`),l=I({index:e[n-1]?n-1:Math.max(0,c),round:0}),{index:u,round:d}=l.value,f=t=>void(l.value={index:(t+e.length)%e.length,round:l.value.round+1});K({n:()=>f(l.value.index+1),p:()=>f(l.value.index-1)}),A(()=>o(u+1),[u]);let p=e[u];if(!p)return null;let m=e.filter(({key:e})=>{var n=t[e];return n===`solved`||n===`helped`}).length;return U(nx,{puzzle:p,outcome:t[p.key],link:r(p),judge:i,onOutcome:e=>a(p.key,e),onNext:()=>f(u+1),children:U(`div`,{class:`puzzle-list`,children:[U(`p`,{class:m===e.length?`best`:`faint`,children:[B(`puzzle-number`,{number:u+1,total:e.length}),` · `,m===e.length?B(`puzzle-all-solved`):B(`puzzle-solved`,{count:m})]}),U(`div`,{children:e.map(({key:e},n)=>{let r=t[e],i=B(`puzzle-outcome`,{number:n+1,outcome:r??`new`});return U(J,{class:r,title:i,"aria-label":i,"aria-current":n===u,onClick:()=>f(n),children:r&&rx[r]||n+1},n)})}),s]})},d)}function ax({puzzles:e,outcomes:t,route:n,side:r,start:i}){let a=I(t),o=(e,t)=>{a.value=function(e,t,n){return tx.indexOf(n)>tx.indexOf(e[t])?{...e,[t]:n}:e}(a.value,e,t),W(`puzzles/outcome`,{key:e,outcome:t})};q(B(`puzzle-title`));let s=U(`a`,{href:`#/${n}?side=${r}`,children:B(`puzzle-back`)});return e.length===0?U(`section`,{class:`card narrow`,children:[U(`h1`,{children:B(`puzzle-title`)}),U(`p`,{children:B(`puzzle-none`)}),s]}):U(x,{children:[U(`h1`,{class:`unseen`,children:B(`puzzle-title`)}),U(ix,{puzzles:e,outcomes:a.value,start:i,judge:a6,linkOf:({ply:e})=>`#/${n}?ply=${e}&side=${r}`,onOutcome:o,onOpen:e=>os(`${n}/puzzles?side=${r}&puzzle=${e}`),children:s})]})}function ox({title:e,done:t}){return q(e),U(`section`,{class:`card narrow`,children:[U(`h1`,{children:e}),U(`progress`,{max:1,value:t,"aria-label":e})]})}function sx({request:e,title:t,children:n}){let r=I({done:0}),i=rf(`review`,{greeting:()=>e,hear:e=>{r.value=e,`done`in e||i.close()}});return`done`in r.value?i.farewell.value?U(ps,{error:i.farewell.value,children:U(J,{onClick:()=>i.open(),children:B(`shell-retry`)})}):U(ox,{title:t,done:r.value.done}):n(r.value)}function cx({shares:e}){let t=Math.max(1,e.length-1),n=e.map((e,t)=>`${t},${1-e}`).join(` `);return U(`svg`,{class:`course`,viewBox:`0 0 ${t} 1`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[U(`polygon`,{points:`0,1 ${n} ${t},1`}),U(`line`,{x2:t,y1:`0.5`,y2:`0.5`})]})}function lx({report:e,ply:t,onLook:n}){let{moves:r}=e,i=e=>`${100*e/r.length}%`,a=Ee(()=>U(x,{children:[U(cx,{shares:[e.start_score,...r.map(e=>e.score)].map(e=>e.share)}),r.map(({phase:e},t)=>t>0&&e!==r[t-1]?.phase&&U(`i`,{class:`phase`,style:{left:i(t)},title:B(`review-phase`,{phase:e})},t)),r.map((e,t)=>ay[e.verdict]&&U(`b`,{class:e.verdict,style:{left:i(t+1),bottom:`${100*e.score.share}%`},title:cy(e,e.verdict)},t))]}),[e,z.value]),o=e=>{let t=e.currentTarget.getBoundingClientRect();e.buttons===1&&n(Math.round((e.clientX-t.left)/t.width*r.length))};return U(`div`,{class:`graph`,role:`img`,"aria-label":B(`review-graph`),onPointerDown:o,onPointerMove:o,children:[a,U(`i`,{class:`now`,style:{left:i(t)}})]})}function ux(e,t){return Tn(t.fen).isWhite===(e===`white`)}function dx({report:e,ply:t,side:n,onSeek:r}){let i=e.heading[n],a=e.moves.findLast((e,r)=>r<t&&ux(n,e))?.clock,o=[`brilliant`,`great`].filter(e=>i[e]>0),s=e=>{let t=B(`review-count-${e}`,{count:i[e]});return U(J,{class:e,repeats:!0,title:t,"aria-label":t,disabled:i[e]===0,onClick:()=>r(t=>t.verdict===e&&ux(n,t)),children:[i[e],` `,U(`b`,{children:ay[e]})]},e)};return U(`section`,{"aria-label":B(`review-side`,{side:n}),children:[U(`h2`,{children:[U(`i`,{class:`disc ${n}`}),U(`span`,{title:uy(e.heading,n),children:[uy(e.heading,n),` `,U(`small`,{class:`faint`,children:i.rating})]}),a!=null&&U(`time`,{class:`faint`,children:function(e){let[t,n]=[Math.floor(e/3600),Math.floor(e/60)%60];return[...t>0?[t]:[],n,e%60].map((e,t)=>String(e).padStart(t>0?2:1,`0`)).join(`:`)}(a)})]}),U(`p`,{children:[U(`strong`,{children:dy(i.accuracy)}),` `,U(`span`,{class:`faint`,children:B(`review-accuracy`)})]}),U(`div`,{class:`counts`,children:[...o,...iy].map(s)})]})}function fx(e){return U(`div`,{class:`reviewed-players`,children:[U(dx,{...e,side:`white`}),U(dx,{...e,side:`black`})]})}var px=1.5,mx=4;function hx({report:{moves:e,priorities:t,side:n},onLook:r}){let i=t.flatMap(t=>e.slice(t-1,t).map(e=>({ply:t,move:e}))),a=({move:e})=>Number(n!==null&&!ux(n,e)),o=i.sort((e,t)=>a(e)-a(t)).slice(0,mx);return o.length===0?null:U(`p`,{class:`told-line priorities`,children:[U(`small`,{children:B(`people-first`)}),o.map(({ply:e,move:t})=>U(J,{class:`move`,onClick:()=>r(e),children:cy(t,t.verdict)},e)),U(`span`,{class:`faint`,children:B(`people-first-why`)})]})}function gx(e){let{heading:t,moves:n}=e.report;return n.length===0?U(`p`,{children:B(`review-no-moves`)}):U(x,{children:[U(hx,{...e}),[`white`,`black`].map(e=>U(`p`,{children:[U(`b`,{children:uy(t,e)}),`: `,iy.map(n=>B(`review-count-${n}`,{count:t[e][n]})).join(`, `)]},e)),U(`p`,{class:`faint`,children:B(`review-help`)})]})}function _x({move:e}){let[t]=e.better;return U(x,{children:[U(`h2`,{children:[U(`span`,{class:e.verdict,children:B(`review-is-${e.verdict}`,{move:cy(e,e.verdict)})}),U(yl,{score:e.score})]}),e.reason.length>0&&U(`p`,{children:e.reason.map(V).join(` `)}),t&&U(`p`,{class:`faint`,children:[B(`review-was-best`,{move:t.san,score:e.best_score.text}),` `,e.loss>=px&&B(`review-cost`,{move:e.san,count:Math.round(e.loss)})]})]})}function vx(e){let{report:t,move:n,aside:r,onAside:i}=e,{note:a}=n??t,o=M(null);return j(()=>o.current?.scrollTo(0,0),[n]),U(`div`,{ref:o,class:`remarks`,role:`group`,"aria-label":B(`review-remarks`),tabIndex:0,children:[U(`div`,{"aria-live":`polite`,children:n?U(_x,{move:n}):U(gx,{...e})}),n&&[`why`,`better`].map(e=>U(o6,{name:B(`review-line-${e}`),moves:n[e],current:r?.line===e?r.index:void 0,onLook:t=>i({line:e,index:t})},e)),n&&n.people.length>0&&U(`p`,{class:`faint`,children:n.people.map(V).join(` `)}),a&&U(`blockquote`,{children:a})]})}var yx=150;function bx({report:e,start:t,onRest:n,action:r,links:i}){let{moves:a,heading:o}=e,s=e=>Math.max(0,Math.min(Math.trunc(e)||0,a.length)),c=I({ply:s(t.ply??0)}),l=I(t.side??e.side??`white`),{ply:u,aside:d}=c.value,f={ply:u,side:l.value},p=a[u-1],m=e=>void(c.value={ply:s(e)}),h=({line:e,index:t})=>{let{ply:n}=c.value,r=(a[n-1]?.[e].length??0)-1;c.value={ply:n,aside:Math.min(t,r)<0?void 0:{line:e,index:Math.min(t,r)}}},g=e=>{let{ply:t,aside:n}=c.value;n&&(e===`next`||e===`previous`)?h({...n,index:n.index+(e===`next`?1:-1)}):m(xs(e,t,a.length))},_=(e,t=1)=>{let n=a.flatMap((t,n)=>e(t)?[n+1]:[]).sort((e,n)=>(e-n)*t);m(n.find(e=>(e-c.value.ply)*t>0)??n[0]??c.value.ply)},v=e=>_(e=>sy(e.verdict),e);K({n:()=>v(1),p:()=>v(-1),w:()=>h({line:`why`,index:1}),b:()=>h({line:`better`,index:0}),Escape:()=>m(c.value.ply)});let y=`${uy(o,`white`)} – ${uy(o,`black`)}`;q(y),A(()=>{let e=setTimeout(()=>n(f),yx);return()=>clearTimeout(e)},[u,l.value]);let b=Ee(()=>a.map(({verdict:e,score:t})=>({mark:ay[e],kind:ay[e]&&e,aside:t.text})),[a]),S=d?p?.[d.line][d.index]:p,C=U(x,{children:[U(vl,{score:(d?.line===`better`?p?.best_score:p?.score)??e.start_score,orientation:l.value}),U(r0,{view:wn(e.start,S),last:S,orientation:l.value,shapes:p&&!d?function(e){let[t]=e.better,n=sy(e.verdict)?e.why[1]:void 0;return[...t?[En(t,`green`)]:[],...n?[En(n,`red`)]:[],...ly(e,e.verdict)]}(p):[]})]}),w=U(x,{children:[U(`p`,{class:`grow faint`,children:[o.result!==`*`&&o.result,o.opening,Ca(o.event),o.date].filter(Boolean).join(` · `)}),i?.(f)]});return U(Cs,{title:y,class:H(`review`,d&&`in-line`),stage:C,below:w,children:[U(fx,{report:e,ply:u,onSeek:_}),a.length>0&&U(lx,{report:e,ply:u,onLook:m}),U(vx,{report:e,move:p,aside:d,onAside:h,onLook:m}),U(Ev,{moves:a,notes:b,ply:u,onLook:m}),U(`div`,{class:`controls`,children:[U(Ss,{onJump:g,onFlip:()=>l.value=Cn(l.value)}),U(`div`,{class:`row`,children:[U(J,{repeats:!0,disabled:!a.some(e=>sy(e.verdict)),onClick:()=>v(1),children:B(`review-next-fault`)}),r?.(f)]})]})]})}function xx(e){return`game`in e?`review/${e.game}`:`review/board/${e.board}`}function Sx({subject:e,report:t,start:n}){let r=xx(e),i=async t=>wa(`review.html`,await W(`review/file`,{subject:e,side:t}),`text/html`);return U(bx,{report:t,start:n,onRest:({ply:e,side:t})=>os(`${r}?ply=${e}&side=${t}`),action:({side:e})=>t.heading[e].mistake+t.heading[e].blunder>0&&U(`a`,{class:`button primary`,href:`#/${r}/puzzles?side=${e}`,children:B(`review-practise`,{side:e})}),links:({ply:t,side:n})=>U(x,{children:[U(`a`,{class:`button`,href:`game`in e?`#/analysis/${e.game}?ply=${t}&side=${n}`:`#/analysis?board=${e.board}&ply=${t}`,children:B(`review-analyse`)}),U(J,{onClick:()=>i(n),children:B(`review-download`)})]})})}function Cx({onClose:e,onProfiles:t}){let n=[[`auto`,B(`shell-language-auto`)],...Object.entries(pa)];return U(sc,{title:B(`shell-settings`),onClose:e,children:[U(Z,{label:B(`shell-language`),options:n,value:ha.value,onChange:e=>ha.value=e}),z.value!==`en`&&U(`p`,{class:`faint`,children:B(`shell-model-written`)}),U(hc,{label:B(`shell-theme`),options:la.map(e=>[e,B(`shell-theme-${e}`)]),value:ua.value,onChange:e=>ua.value=e}),U(pc,{label:B(`shell-sound`),checked:da.value===`true`,onChange:e=>da.value=`${e}`}),U(`div`,{class:`row end`,children:[t&&U(J,{onClick:()=>[e,t].forEach(e=>e()),children:[B(`profile-title`),`…`]}),U(J,{onClick:e,children:B(`shell-close`)})]})]})}function wx({home:e,links:t,badge:n,onProfiles:r,children:i}){let a=I(!1);return U(x,{children:[U(`header`,{class:`top`,children:[U(`a`,{class:`brand`,href:e,children:`Ferz`}),t&&U(`nav`,{children:t}),n,U(Y,{icon:`settings`,label:B(`shell-settings`),onClick:()=>a.value=!0})]}),U(`main`,{children:i}),a.value&&U(Cx,{onProfiles:r,onClose:()=>a.value=!1}),U(fc,{}),U(oc,{})]})}function Tx(){return go.value===`open`?null:U(`p`,{class:`offline`,role:`alert`,children:B(`shell-connection-${go.value}`)})}var Ex=F(),e5=F(!1),t5=e=>e.toLowerCase()===xo.toLowerCase(),n5=tn(()=>xo!==``&&Ex.value?.names.some(t5)===!1);function r5(){W(`profiles`).then(e=>Ex.value=e,()=>void 0)}function i5(){e5.value=!0,r5()}function a5({name:e}){return U(`span`,{class:`initial`,"aria-hidden":`true`,children:[...e][0]?.toUpperCase()})}function o5(){if(A(()=>(r5(),addEventListener(`focus`,r5),()=>removeEventListener(`focus`,r5)),[]),!xo&&!Ex.value?.names.length)return null;let e=Ex.value?.names.find(t5)??(xo||B(`profile-default`));return U(J,{class:`profile-badge`,"aria-label":B(`profile-current`,{name:e}),onClick:i5,children:[U(a5,{name:e}),U(`span`,{class:`name`,children:e})]})}function s5(){return q(B(`profile-title`)),U(`section`,{class:`card narrow`,children:[U(`h1`,{children:B(`profile-title`)}),U(`p`,{role:`alert`,children:B(`profile-unknown`,{name:xo})}),U(J,{class:`primary`,onClick:i5,children:[B(`profile-title`),`…`]})]})}function c5({label:e,action:t,start:n,onName:r}){let[i,a,o]=[I(n??``),I(!1),M(null)];return j(()=>void(n&&o.current?.select()),[]),U(gc,{class:`row grow`,onSubmit:async()=>{a.value=!0,await r(i.value.trim()),a.value=!1},children:[U(`input`,{ref:o,class:`grow`,required:!0,size:8,"aria-label":e,placeholder:e,value:i.value,onInput:e=>i.value=e.currentTarget.value}),U(`button`,{disabled:a.value,children:t})]})}function l5(){let[e,{error:t,attempt:n}]=[I(),cc()],r=()=>e5.value=!1,i=(t,r)=>n(async()=>{Ex.value=await W(`profiles`,t),e.value=void 0,r?.()}),a=(e,t)=>U(`a`,{class:`grow`,href:Co(e,`coach`),"aria-current":t5(e)||void 0,onClick:r,children:[U(a5,{name:t}),t]}),o=(e,t)=>void(t5(e)&&location.replace(Co(t,location.hash.slice(2))));return U(sc,{title:B(`profile-title`),onClose:r,children:[U(`p`,{class:`faint`,children:B(`profile-about`)}),U(`ul`,{class:`profiles`,children:[U(`li`,{children:a(``,B(`profile-default`))}),Ex.value?.names.map(t=>e.value===t?U(`li`,{children:U(c5,{label:B(`profile-rename`,{name:t}),action:B(`profile-save`),start:t,onName:e=>i({rename:[t,e]},()=>o(t,e))})},t):U(`li`,{children:[a(t,t),U(Y,{icon:`pencil`,label:B(`profile-rename`,{name:t}),onClick:()=>e.value=t}),U(Y,{icon:`remove`,label:B(`home-disown`,{name:t}),onClick:()=>i({remove:t})})]},t)),[...new Set(Ex.value?.removed)].map(e=>U(`li`,{children:[U(`span`,{class:`grow faint`,children:B(`profile-removed`,{name:e})}),U(J,{onClick:()=>i({restore:e}),children:B(`profile-restore`)})]},`removed ${e}`))]}),U(c5,{label:B(`profile-new`),action:B(`home-add`),onName:e=>i({add:e},()=>location.assign(Co(e,`coach`)))}),U(X,{error:t}),U(`div`,{class:`row end`,children:U(J,{onClick:r,children:B(`shell-close`)})})]})}function u5(){return e5.value?U(l5,{}):null}function d5({variant:e}){return q(oo(e)),U(`section`,{class:`card narrow`,children:[U(`div`,{class:`row`,children:[U(`h1`,{class:`grow`,children:oo(e)}),U(J,{onClick:()=>(rs.value.number>0?history.back():as(`learn`),void 0),children:B(`shell-back`)})]}),U(S4,{variant:e}),U(`a`,{class:`button primary`,href:`#/play/new?variant=${e}`,children:B(`rules-play`,{variant:e})})]})}var f5=[`play`,`learn`,`coach`,`analysis`,`games`],p5=new Map([[`play`,[function({path:[e=``],query:t}){let[n]=k(()=>e===`start`&&history.state);return n?U(u3,{opening:{start:n}}):[``,`new`,`start`].includes(e)?U(E3,{query:t}):/^\d{1,15}$/.test(e)?U(u3,{opening:{resume:Number(e)}}):U(ps,{error:{id:`shell-no-such-page`,args:{}}})},`play`]],[`learn`,[function({path:[e,t=`1`],query:n}){let{answer:r,error:i,refresh:a}=G(`lessons`);if(A(()=>(f4.then(e=>e&&a()),addEventListener(`focus`,a),()=>removeEventListener(`focus`,a)),[]),!r)return U(ms,{error:i});if(!e)return U(d4,{course:r,asked:Number(n.get(`course`))});let o=r.lessons.findIndex(t=>t.name===e),s=r.lessons[o],c=r.lessons.find((e,t)=>t>o&&e.course===s?.course);return s?.tasks[Number(t)-1]?U(v4,{lesson:s,number:Number(t),following:c,onSolved:a}):U(ps,{error:{id:`learn-no-lesson`,args:{}},children:U(`a`,{class:`button`,href:`#/learn`,children:B(`learn-all-lessons`)})})},`learn`]],[`rules`,[function({path:[e=``]}){return io.has(e)?U(d5,{variant:e}):U(ps,{error:{id:`shell-no-such-page`,args:{}}})},`learn`]],[`coach`,[function(){q(B(`shell-coach`)),n2();let{answer:e,error:t}=G(`coach?changes=${yy.value}`),{receive:n,report:r}=p2();if(!e)return U(ms,{error:t});let{accounts:i,names:a,candidates:o,reviewed:s,waiting:c,overall:l,advice:u}=e,d=U(ds,{label:B(`games-import`),onFile:n}),f=U(`section`,{class:`card welcome`,children:[U(`div`,{class:`stack`,children:[U(`h1`,{children:B(`home-welcome`)}),U(`p`,{children:B(`home-promise`)}),U(`div`,{class:`row dropping`,children:[U(`span`,{class:`grow faint`,children:B(`home-or-file`)}),d]}),r]}),U(`div`,{class:`stack`,children:[U(c2,{}),U(r2,{}),U(d2,{accounts:i,names:a})]})]}),p=U(`section`,{class:`card`,children:[U(`div`,{class:`row`,children:[U(`h2`,{class:`grow`,children:B(`home-games`)}),U(`span`,{class:`faint`,children:B(`home-reviewed`,{count:s,total:s+c})})]}),U(d2,{accounts:i,names:a}),U(`div`,{class:`row`,children:[i.length>0&&U(J,{disabled:vy.value?.sync.is_running,onClick:()=>e2({order:`sync_all`}),children:B(`home-sync`)}),d]}),r,U(r2,{}),U(i2,{waiting:c}),U(`details`,{open:i.length+a.length===0,children:[U(`summary`,{class:`faint`,children:B(`home-more`)}),U(`div`,{class:`stack more`,children:[U(c2,{}),U(l2,{})]})]})]}),m=s+c>0;return U(x,{children:[U(gy,{}),U(`div`,{class:`stack wide home`,children:[m&&U(`h1`,{class:`unseen`,children:B(`shell-coach`)}),o.length>0&&U(u2,{candidates:o}),!m&&f,m&&U(`div`,{class:`halves`,children:[U(m2,{overview:e}),p]}),l&&U(my,{record:l,link:()=>`#/insights`}),u.length>0&&U(ry,{advice:u,link:({topic:e})=>`#/insights/games?topic=${encodeURIComponent(e)}`}),U(`div`,{class:`tiles`,children:Object.entries(f2).map(([e,t])=>U(ro,{href:`#/${e}`,role:t,title:B(`shell-coach-${e}`),children:U(`span`,{class:`faint`,children:B(`home-about-${e}`)})},e))})]})]})},`coach`]],[`insights`,[function({path:e,query:t}){let[n,r]=[function(e){let t=t=>t4[t].find(n=>n===e.get(t))??``;return{speed:t(`speed`),colour:t(`colour`),last:t(`last`)}}(t),Math.min(1e6,Math.max(0,Number.parseInt(t.get(`page`)??``)||0))];return U(x,{children:[U(gy,{}),e[0]===`games`?U(T2,{topic:t.get(`topic`)??`all`,selection:n4(n),start:r}):U(i4,{start:n})]})},`coach`]],[`practice`,[function({query:e}){let t={kind:e.get(`kind`),side:e.get(`side`),more:Number(e.get(`more`))||0},n=I(0),{answer:r,error:i,isFresh:a}=G(`practice/next`,{...t,round:n.value}),o=M(0);return a&&(o.current=n.value),q(B(`practice-title`)),U(x,{children:[U(gy,{}),!r&&U(ms,{error:i}),r?.card&&U(`h1`,{class:`unseen`,children:B(`practice-title`)}),r?.card&&U(b6,{card:r.card,agenda:r.agenda,wanted:t,onNext:()=>void n.value++},o.current),r&&!r.card&&U(S6,{agenda:r.agenda,onMore:()=>ss(`practice?${new URLSearchParams({...Object.fromEntries(e),more:String(r?.agenda.more)})}`)})]})},`coach`]],[`puzzles`,[function({path:e,query:t}){return q(B(`shell-coach-puzzles`)),U(x,{children:[U(gy,{}),e[0]===`themes`?U(r8,{query:t}):U(c8,{path:e,query:t})]})},`coach`]],[`repertoire`,[function({path:e,query:t}){let n=(e[0]??t.get(`side`))===`black`?`black`:`white`,[r,i]=[`repertoire/${n}`,I(w8.find(e=>e===t.get(`tab`))??`moves`)],[a,o,s]=[I(t.get(`collection`)??``),I(null),I()],c=cb(r,t,e=>`${r}?${ob({...sb(e),tab:i.value===`moves`?``:i.value,collection:a.value})}`),{view:l,error:u}=c;q(B(`repertoire-title-${n}`));let d=async(e,t)=>{let{revision:n}=await C8(c,e);t&&(s.value={text:t,revision:n})},f=async e=>s.value={text:e,revision:(await c.send()).revision},p=s.value?.revision===l?.revision?s.value:void 0;return j(()=>p&&tc(p.text,()=>d({kind:`undo`})),[p]),U(x,{children:[U(gy,{}),l?U(ex,{session:{side:n,route:r,view:l,walker:c,collection:a,chapter:o,edit:d},tab:i.value,onTab:e=>i.value=e,onDone:f}):U(ms,{error:u})]})},`coach`]],[`analysis`,[function(e){let[t,n]=[I(),I()];return j(()=>{e.query.has(`deleted`)&&(y0=void 0),Promise.all([mf,y0?.settled()]).then(()=>W(`boards`,b0(e))).then(e=>t.value=new xf(e),e=>n.value=e)},[]),t.value?U(S0,{session:t.value}):n.value?U(ps,{error:n.value,children:U(J,{onClick:()=>Sd(`empty`),children:B(`analysis-new-board`)})}):U(ms,{})},`analysis`]],[`editor`,[function({query:e}){let t={fen:e.get(`fen`)??`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`,chess960:e.has(`chess960`)?e.get(`chess960`)===`true`:void 0},[n,r]=[I([t]),I([])],[i,a]=[I(`hand`),I(!1)],o=I(e.get(`side`)===`black`?`black`:`white`),s=M(null),c=n.value.at(-1)??t,{answer:l,error:u,isFresh:d}=G(`editor`,c),f=av(c.fen),p=M(av(rv));(!a.value||d)&&(p.current=a.value||u?av(l?.fen??p.current.join(` `)):f);let m=M({fields:f,chess960:!1});m.current={fields:u?p.current:f,chess960:c.chess960??l?.chess960??!1};let h=(e,t=!1)=>{n.value=[...n.peek().slice(0,t?-1:void 0),e],r.value=[]},g=(e,t=m.current.chess960)=>{let n=[...m.current.fields];for(let[t,r]of Object.entries(e))n[iv[t]]=r||`-`;a.value=!1,h({fen:n.join(` `),chess960:t})},_=e=>(a.value=!1,h({fen:e})),v=(e,t)=>{[a.value,t.value,e.value]=[!1,[...t.peek(),...e.peek().slice(-1)],e.peek().slice(0,-1)]},[y,b]=[n.value.length>1&&(()=>v(n,r)),r.value.length>0&&(()=>v(r,n))],x=()=>o.value=Cn(o.peek()),S=Ee(()=>{let e=()=>{let e=s.current?.getFen();e!==m.current.fields[iv.pieces]&&g({pieces:e,enPassant:``})};return{autoCastle:!1,animation:{enabled:!1},highlight:{lastMove:!1},movable:{free:!0,color:i.value===`hand`?`both`:void 0},draggable:{deleteOnDropOff:!0},events:{change:e,select:t=>{let[n,r]=[i.peek(),s.current?.state.pieces.get(t)];if(n===`hand`)return;let a=n===`remove`||r?.role===n.role&&r.color===n.color;s.current?.setPieces(new Map([[t,a?void 0:{...n}]])),e()}}}},[i.value]),C=new URLSearchParams({fen:c.fen,...c.chess960!==void 0&&{chess960:String(c.chess960)},side:o.value}).toString();j(()=>os(`editor?${C}`),[C]),q(B(`editor-title`)),K({f:x,"mod+z":y,"mod+shift+z":b,"mod+y":b}),E0(e=>T0(e).then(t=>t?_(t):wd(e)));let w=l?.castlings??[],T=(e,t)=>g({castling:w.flatMap(n=>(n===e?t:n.isOn)?n.letter:[]).join(``)}),ee=l?.enPassantSquares??[],E=(e,t,n)=>U(J,{class:n,disabled:!d||!l||l.fault!==null,onClick:()=>as(`${t}?${new URLSearchParams({fen:l?.fen??``}).toString()}`),children:e}),te=U(i0,{view:wn(p.current.join(` `)),orientation:o.value,config:S,groundRef:s});return U(Cs,{class:`editor padded`,title:B(`editor-title`),stage:te,children:[U(nv,{tool:i,ground:s}),U(`div`,{class:`verdict`,role:`status`,children:[u?U(`p`,{class:`problem`,children:fs(u)}):l?.fault&&U(`p`,{class:`problem`,children:V(l.fault)}),l?.doubts.map((e,t)=>U(`p`,{class:`doubt`,children:B(`editor-impossible`,{why:e})},t)),l?.ending&&U(`p`,{children:V(l.ending)}),l&&!l.fault&&!l.ending&&l.doubts.length===0&&U(`p`,{class:`faint`,children:B(`editor-help`)})]}),U(`div`,{class:`row`,children:[E(B(`editor-analyse`),`analysis`,`primary`),E(B(`analysis-play`),`play/new`),E(B(`editor-find`),`games`)]}),U(`div`,{class:`pairs`,children:[U(Z,{label:B(`editor-turn`),options:[[`w`,B(`word-white`)],[`b`,B(`word-black`)]],value:p.current[iv.turn]??`w`,onChange:e=>g({turn:e,enPassant:``})}),U(Z,{label:B(`editor-en-passant`),options:[`-`,...ee].map(e=>[e,e===`-`?`–`:e]),value:ee.find(e=>e===f[iv.enPassant])??`-`,disabled:ee.length===0,onChange:e=>g({enPassant:e})})]}),U(`fieldset`,{children:[U(`legend`,{children:B(`editor-castling`)}),U(`div`,{class:`pairs`,children:[w.map((e,t)=>U(pc,{label:`${B(`word-${e.color}`)} ${e.isLong?`O-O-O`:`O-O`}`,checked:e.isOn,disabled:!e.isPossible,onChange:t=>T(e,t)},t)),U(pc,{label:B(`word-chess960`),checked:m.current.chess960,onChange:e=>g({},e)})]})]}),U(`div`,{class:`row`,children:[U(J,{onClick:()=>_(xn),children:B(`editor-start`)}),U(J,{onClick:()=>_(rv),children:B(`editor-empty`)}),U(Y,{icon:`flip`,label:B(`board-flip`),repeats:!0,onClick:x}),U(Y,{icon:`undo`,label:B(`shell-undo`),repeats:!0,disabled:!y,onClick:()=>y&&y()}),U(Y,{icon:`redo`,label:B(`analysis-redo`),repeats:!0,disabled:!b,onClick:()=>b&&b()})]}),U(`input`,{"aria-label":`FEN`,spellcheck:!1,autocapitalize:`off`,value:a.value||!l?c.fen:l.fen,onInput:e=>(h({fen:e.currentTarget.value},a.peek()),a.value=!0)})]})},`analysis`]],[`games`,[function({query:e}){let t=I(function(e){let t=Object.fromEntries([...al,`collection`,`all`,`order`,`reversed`,`offset`].map(t=>[t,e.get(t)??``])),n=[`white`,`black`].find(t=>e.has(t));return n?{...t,player:e.get(n)??``,colour:n}:t}(e)),[n,r]=[I(Sc(t.peek(),vv)>0),I(!1)],{order:i=``,reversed:a=``,offset:o=``,...s}=t.value,c={...s,mine:s.collection||s.all?``:`1`},[l,u]=[Math.max(0,Number.parseInt(o)||0),yv.includes(i)?i:`date`],{answer:d,error:f,isFresh:p,running:m}=ul(`games?${sl({...c,order:u,reversed:a})}&offset=${l}&limit=${_v}&changes=${cv.value}`),{answer:h=[]}=G(`collections?changes=${cv.value}`),g=e=>{t.value={...t.peek(),offset:``,...e,mine:``},os(`games?${sl(t.peek())}`)},{games:_=[],total:v=0,similar_players:y=[],similar_openings:b=[],similar_events:x=[]}=d??{},S=p&&d!==void 0&&_.length===0&&l>0;j(()=>void(S&&g({offset:String(Math.max(0,Math.ceil(v/_v)-1)*_v)})),[S]),q(B(`shell-games`));let C=e=>g({...Object.fromEntries(al.map(e=>[e,``])),collection:e,all:``}),w=async(e,t)=>{let n=rs.peek();await lv(e,t),rs.peek()===n&&sv.peek().tally?.added&&C(t)},T=async e=>{let n=await T0(e);return n?g({fen:n}):lv(e,t.peek().collection)};E0(T);let ee={search:c,onChange:g},E=(e,t)=>U(J,{repeats:!0,disabled:t<0||t>=v,onClick:()=>g({offset:String(t)}),children:e}),te=[...y.map(e=>d?.lacks_opponent?{opponent:e}:{player:e}),...b.map(e=>({opening:e})),...x.map(e=>({event:e}))],ne=[`date`,`added`,`elo`,...pv.filter(e=>e!==`date`)].map((e,t)=>[e,B(t<3?`games-order-${e}`:`games-column-${e}`)]),re=Sc(c,vv);return U(`section`,{class:`card games-page`,children:[U(`div`,{class:`row`,children:[U(`h1`,{children:B(`shell-games`)}),(h.length>0||!c.mine)&&U(wc,{collections:h,...ee}),U(J,{onClick:()=>r.value=!0,children:B(`games-collections-open`)}),U(`span`,{class:`grow`}),U(`a`,{class:`button`,href:`#/prepare`,children:B(`games-prepare`)}),U(ds,{label:B(`games-import`),onFile:T}),v>0&&U(`a`,{class:`button`,download:`games.pgn`,href:So(`export?${sl(c)}`),children:B(`games-export`)})]}),U(`div`,{class:`stack`,role:`search`,children:[U(`div`,{class:`filters`,children:[[`player`,`opening`,`fen`].map(e=>U(bc,{bare:!0,name:e,...ee},e)),U(`a`,{class:`button`,href:`#/editor?${sl({fen:f?``:c.fen??``})}`,children:B(`games-set-up`)}),U(J,{"aria-expanded":n.value,onClick:()=>n.value=!n.peek(),children:Cc(re)}),U(Z,{bare:!0,label:B(`games-order`),options:ne,value:u,onChange:e=>g({order:e,reversed:``})})]}),n.value&&U(xc,{names:vv,...ee})]}),U(xv,{}),U(il,{label:B(`games-searching`),running:m}),U(Tc,{error:f,onChange:g}),d?.total===0&&U(`p`,{class:`empty`,children:[B(Sc(c,al)>0||!c.mine?`games-no-match`:`games-none`),` `,te.length>0&&B(`games-similar`),te.map((e,t)=>U(J,{class:`link`,onClick:()=>g(e),children:Object.values(e)},t)),h.length>0&&!c.all&&U(J,{class:`link`,onClick:()=>g({collection:``,all:`1`}),children:B(`games-search-all`)})]}),U(gv,{games:_,order:u,isReversed:!!a,onSort:e=>g({order:e,reversed:e===u&&!a?`1`:``}),onDelete:bv}),v>0&&U(`div`,{class:`row end`,children:[U(`span`,{class:`faint grow`,children:v>_v?B(`games-range`,{first:l+1,last:l+_.length,total:v}):B(`games-count`,{count:v})}),v>_v&&[E(B(`games-previous`),l-_v),E(B(`games-next`),l+_v)]]}),U(d0,{changes:cv.value,kind:`game`,onRestore:()=>cv.value++}),r.value&&U(fv,{collections:h,search:c,total:v,onImport:w,onClose:e=>(r.value=!1,e!==void 0&&C(e))})]})},`games`]],[`prepare`,[function({query:e}){let[t=``,n=``,r=``]=[`name`,`collection`,`since`].map(t=>e.get(t)?.trim()),i={name:t,side:e.get(`side`)===`black`?`black`:`white`,collection:n,since:/^\d{4}$/.test(r)?r:``};return q(t||B(`prepare-title`)),t&&!e.has(`change`)?U(vb,{opponent:i,query:e}):U(_b,{tried:i})},`games`]],[`replay`,[function({path:[e=``]}){let{answer:t,error:n}=G(`games/${encodeURIComponent(e)||0}/replay`);return t?U(ey,{replay:t}):U(ms,{error:n})},`games`]],[`review`,[function({path:e,query:t}){let[n,r,i,a]=/^(?:(board\/)?(\d{1,15})(\/puzzles)?)?\/?$/.exec(e.join(`/`))??[];if(n===void 0)return U(ps,{error:{id:`shell-no-such-page`,args:{}}});let o=i===void 0?null:r?{board:Number(i)}:{game:Number(i)},s=[`white`,`black`].find(e=>e===t.get(`side`));if(!a)return U(sx,{request:{subject:o,puzzles:null},title:B(`review-working`),children:e=>`review`in e&&U(Sx,{...e.review,start:{ply:Number(t.get(`ply`)),side:s}})});let c=s??`white`;return U(sx,{request:{subject:o,puzzles:c},title:B(`puzzle-working`),children:e=>`puzzles`in e&&o!==null&&U(ax,{...e.puzzles,route:xx(o),side:c,start:Number(t.get(`puzzle`))})})},`games`]]]);function m5({name:e,...t}){let[n]=et(e=>console.error(e)),[r]=p5.get(e)??[];return n?U(ps,{error:n}):r?U(r,{...t}):U(ps,{error:{id:`shell-no-such-page`,args:{}}})}fa.value=Object.assign({"../../../locale/messages/de/analysis.ftl":`analysis-untitled = Brett ohne Namen
analysis-empty = Ziehe die Figuren, oder füge eine FEN oder ein PGN ein.
analysis-boards = Bretter
analysis-new = Neu
analysis-new-board = Neues Brett
analysis-open = Öffnen
analysis-save = Speichern
analysis-edit = Aufbauen
analysis-play = Ab hier spielen
analysis-done = Fertig
analysis-redo = Wiederholen
analysis-notes = Notizen
analysis-comment = Kommentieren
analysis-comment-on = Kommentar zu { $move }
analysis-comment-before = Kommentar vor { $move }
analysis-comment-start = Kommentar zur Ausgangsstellung
analysis-promote = Variante aufwerten
analysis-main-line = Hauptvariante
analysis-make-main-line = Zur Hauptvariante machen
analysis-delete = Löschen
analysis-delete-from-here = Ab hier löschen
analysis-deleted =
    { $count ->
        [one] { $count } Zug gelöscht.
       *[other] { $count } Züge gelöscht.
    }
analysis-previous-kept = Deine andere Analyse bleibt unter „Bretter“.
analysis-changed = Dieses Brett wurde anderswo geändert und ist jetzt aktuell. Sieh es dir an und versuche es noch einmal.
analysis-played = Diese Partie bleibt, wie sie gespielt wurde. In einer Kopie kannst du ihre Züge ändern.
analysis-twin = Genau diese Partie ist schon bei deinen Partien.
analysis-too-large = So viel passt nicht in eine Partie, daher wurde nichts geändert.
analysis-full = Ein Brett fasst höchstens { $most } Züge, Varianten eingeschlossen.
analysis-unkept = Dieses Brett bleibt nur, bis Ferz beendet wird. Lade also herunter, was du brauchst. { $why }
analysis-no-board = Dieses Brett gibt es nicht. Wenn es gelöscht wurde, sieh unter „Bretter“ nach.
analysis-no-boards = Hier bleibt jedes Brett, an dem du arbeitest.
analysis-find-board = Brett suchen
analysis-board-open = Gerade offen
analysis-board-stored = In deinen Partien
analysis-board-deleted = Das Brett wurde gelöscht.
analysis-open-title = Stellung oder Partie öffnen
analysis-paste = FEN oder PGN einfügen
analysis-choose-file = Datei wählen…
analysis-which-game = Welche Partie?
analysis-first-games = Das sind die ersten { $shown } von { $total }. Um alle zu sehen, importiere die Datei unter „Partien“.
analysis-save-title = Speichern oder teilen
analysis-kept-as-board = Jede Änderung bleibt unter „Bretter“. Bei deinen Partien fände es auch die Suche, und das Eröffnungsbuch zählte es mit.
analysis-kept-as-game = Das ist eine deiner Partien. Jede Änderung wird in ihr gespeichert.
analysis-store = Zu meinen Partien
analysis-make-copy = Kopie anlegen
analysis-copy-fen = FEN kopieren
analysis-copy-pgn = PGN kopieren
analysis-download = Herunterladen
analysis-details = Name und Angaben

## Tags

tag-event = Name oder Turnier
tag-white = Weiß
tag-black = Schwarz
tag-whiteelo = Wertung von Weiß
tag-blackelo = Wertung von Schwarz
tag-date = Datum
tag-site = Ort
tag-round = Runde
tag-result = Ergebnis
tag-no-result = Keines
tag-too-long = Ein Name darf höchstens { $most } Zeichen haben.
tag-bad-date = Schreibe das Datum mit dem Jahr zuerst, etwa 2024.12.31. Das Jahr allein genügt.
tag-bad-rating = Eine Wertung ist eine ganze Zahl, etwa 1500.
tag-result-forced = Die Partie endet auf dem Brett, und das bestimmt ihr Ergebnis.

## The engine and the explorer

engine-switch = Engine
engine-threat = Drohung
engine-lines = Varianten
engine-line-count =
    { $count ->
        [one] { $count } Variante
       *[other] { $count } Varianten
    }
engine-every-move = Alle Züge
engine-thinking = Rechnet…
engine-over = Die Partie ist zu Ende.
engine-depth = Tiefe { $depth }
engine-speed = { $millions } Mio. Stellungen/s
engine-remembered = gespeichert
engine-deeper = Tiefer rechnen
engine-threat-is-check = Im Schach ist das Schach selbst die Drohung.
engine-not-kept = diese Varianten lassen sich nicht speichern
explorer-title = Buch
explorer-none = Keine deiner Partien geht von hier aus weiter.
explorer-list = Diese Partien zeigen
explorer-results = Siege für Weiß: { $white }. Remis: { $draws }. Siege für Schwarz: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Guter Zug
glyph-2 = Fehler
glyph-3 = Glänzender Zug
glyph-4 = Grober Fehler
glyph-5 = Interessanter Zug
glyph-6 = Zweifelhafter Zug
glyph-7 = Einziger Zug
glyph-22 = Zugzwang
glyph-10 = Ausgeglichene Stellung
glyph-13 = Unklare Stellung
glyph-14 = Weiß steht etwas besser
glyph-15 = Schwarz steht etwas besser
glyph-16 = Weiß steht besser
glyph-17 = Schwarz steht besser
glyph-18 = Weiß steht auf Gewinn
glyph-19 = Schwarz steht auf Gewinn
glyph-146 = Neuerung
glyph-32 = Entwicklungsvorsprung
glyph-36 = Initiative
glyph-40 = Angriff
glyph-132 = Gegenspiel
glyph-138 = Zeitnot
glyph-44 = Mit Kompensation
glyph-140 = Mit der Idee

## The drawer, and drawing

drawer-title = Was über diese Stellung bekannt ist
drawer-explorer = Partien
drawer-people = Menschen
drawer-tree = Baum
draw-switch = Pfeile und Kreise zeichnen
draw-help = Ziehe oder wähle zwei Felder für einen Pfeil. Wähle eines zweimal für einen Kreis.
draw-board = Schachbrett zum Zeichnen. Die Pfeiltasten wechseln das Feld; Eingabe beginnt und beendet einen Pfeil.
draw-green = Grün
draw-red = Rot
draw-blue = Blau
draw-yellow = Gelb
draw-clear = Wegwischen
draw-begun = Zeichnen ab { $square }
draw-arrow = Pfeil von { $from } nach { $to }
draw-circle = Kreis auf { $square }
draw-erased = Weggewischt
`,"../../../locale/messages/de/coach.ftl":`### Die Warnungen des Trainers.

coach-loses-by-force = Das verliert zwingend, beginnend mit { $line }.
coach-had-win = Du konntest den Sieg erzwingen. Schau noch einmal!
coach-had-mate-at-once = Du konntest mattsetzen. Schau noch einmal!
coach-had-mate = Du hattest ein Matt in { $count } Zügen.
coach-allows-mate-at-once = Das erlaubt sofort Matt: { $line }.
coach-allows-mate = Das erlaubt Matt in { $count } Zügen, beginnend mit { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } auf { $from } kann { WORD($piece, form: "your-acc") } auf { $square } schlagen.
coach-had-material = Da konntest du Material gewinnen.
coach-had-better = Du hattest einen viel besseren Zug.
`,"../../../locale/messages/de/course.ftl":`## Sections

lesson-section-tactics = Taktik
lesson-section-patterns = Mattbilder
lesson-section-opening = Die Eröffnung
lesson-section-pawn-endings = König und Bauer
lesson-section-rook-endings = Turmendspiele

## Tactics

lesson-forks = Gabeln
lesson-forks-summary = Greife zwei Figuren zugleich an
lesson-forks-1 = Bei einer Gabel greift eine Figur zwei zugleich an. Schwarz kann nur eine retten. Greife König und Turm an und schlage dann den Turm.
lesson-forks-2 = Auch ein Bauer kann gabeln. Greife mit ihm zwei Figuren an und gewinne eine davon.
lesson-forks-3 = Suche eine Figur, die nicht gedeckt ist. Greife sie mit der Dame an und gib mit demselben Zug Schach.
lesson-forks-4 = Wenn es noch keine Gabel gibt, schaffe eine. Opfere die Dame, um den König anzulocken, und dein Springer holt mehr zurück.
lesson-pins = Fesselungen
lesson-pins-summary = Eine Figur, die nicht fliehen kann
lesson-pins-1 = Eine Figur, die ihren König vor einem Angriff abschirmt, ist gefesselt: Sie darf die Linie nicht verlassen. Fessle den Turm und schlage ihn dann.
lesson-pins-2 = Dame und König stehen auf einer Linie. Fessle die Dame mit einer gedeckten Figur und gewinne sie.
lesson-pins-3 = Der Turm ist gefesselt, aber ein Bauer deckt ihn. Keine Eile: Greife ihn noch einmal an, mit etwas Billigerem, und gewinne ihn.
lesson-skewers = Spieße
lesson-skewers-summary = Gewinne die Figur dahinter
lesson-skewers-1 = Ein Spieß ist eine umgekehrte Fesselung: Der König steht vorn und muss ausweichen. Gib Schach und schlage, was hinter ihm stand.
lesson-skewers-2 = Ein Läufer spießt auf einer Diagonale auf. Finde die, auf der König und Turm stehen.
lesson-discoveries = Abzugsangriffe
lesson-discoveries-summary = Ein Zug, zwei Angreifer
lesson-discoveries-1 = Wenn dein Springer zieht, gibt der Turm dahinter Schach. Springe also dorthin, wo er die Dame angreift, und gewinne sie.
lesson-discoveries-2 = Dein Läufer steht zwischen deinem Turm und der Dame. Ziehe ihn mit Schach weg, auch wenn das den Läufer kostet.
lesson-discoveries-3 = Beim Doppelschach greifen zwei Figuren den König zugleich an, und nur ein Königszug hilft. Setze in einem Zug matt.

## Mating patterns

lesson-back-rank = Die Grundreihe
lesson-back-rank-summary = Von den eigenen Bauern eingesperrt
lesson-back-rank-1 = Ein Turm bewacht die schwarze Grundreihe, aber du hast zwei. Setze in zwei Zügen matt.
lesson-back-rank-2 = Das Matt ist mehr wert als jede Figur, sogar als die Dame. Setze in zwei Zügen matt.
lesson-back-rank-3 = Dieser König hat einen Ausweg. Treibe ihn zuerst in die Ecke. Setze in drei Zügen matt.
lesson-ladder = Die Treppe
lesson-ladder-summary = Sie geht auch seitwärts
lesson-ladder-1 = Die Treppe führt zu jedem Rand. Lass den Turm stehen, der den König absperrt, und gib mit dem anderen Schach. Setze in zwei Zügen matt.
lesson-ladder-2 = Auch Dame und Turm steigen die Treppe. Gib abwechselnd Schach und setze in drei Zügen matt.
lesson-smothered-mate = Ersticktes Matt
lesson-smothered-mate-summary = Ein Springer allein genügt
lesson-smothered-mate-1 = Zwinge Schwarz, das letzte freie Feld des Königs zu besetzen, und dein Springer erledigt den Rest. Setze in zwei Zügen matt.
lesson-smothered-mate-2 = Jetzt einen Zug früher. Beginne mit einem Doppelschach und setze in drei Zügen matt.
lesson-named-mates = Matts mit Namen
lesson-named-mates-summary = Drei Bilder zum Merken
lesson-named-mates-1 = Das arabische Matt: In der Ecke deckt der Springer den Turm und bewacht das letzte freie Feld. Setze in einem Zug matt.
lesson-named-mates-2 = Das Opernmatt: Der Läufer deckt den Turm und bewacht das Feld vor dem König. Setze in einem Zug matt.
lesson-named-mates-3 = Das Epaulettenmatt: Die eigenen Türme stehen dem König an den Schultern, also braucht die Dame keine Hilfe. Setze in einem Zug matt.
lesson-sacrifices = Berühmte Opfer
lesson-sacrifices-summary = Öffne eine Linie zum König
lesson-sacrifices-1 = Bodens Matt geben zwei Läufer, deren Diagonalen sich kreuzen. Öffne dem zweiten den Weg. Setze in zwei Zügen matt.
lesson-sacrifices-2 = Grecos Matt: Dein Läufer hält den König in der Ecke. Öffne die h-Linie für deine Dame. Setze in zwei Zügen matt.
lesson-sacrifices-3 = Anastasias Matt: Ein Springer sperrt den König am Rand ein, und ein Turm setzt auf der h-Linie matt. Setze in drei Zügen matt.
lesson-sacrifices-4 = Damianos Matt: Deine Dame will nach h7, neben deinen Bauern. Opfere den Turm, damit sie mit Schach kommt. Setze in drei Zügen matt.

## The opening

lesson-centre = Das Zentrum
lesson-centre-summary = Die vier besten Felder
lesson-centre-1 = Das Zentrum sind d4, e4, d5 und e5. Ein Bauer dort gewinnt Raum und lässt deine Figuren heraus. Stelle einen dorthin.
lesson-centre-2 = Wenn Schwarz dich lässt, stelle einen zweiten Bauern ins Zentrum.
lesson-development = Die Entwicklung
lesson-development-summary = Zuerst Springer und Läufer
lesson-development-1 = Figuren zu Hause tun wenig. Bringe einen Springer oder Läufer heraus. Die Dame kann warten.
lesson-development-2 = Ziehe eine Figur nicht ohne Grund zweimal. Bringe eine neue heraus.
lesson-development-3 = Eine Dame, die früh herauskommt, lässt sich jagen. Bringe eine Figur heraus, am besten eine, die sie angreift.
lesson-king-safety = Ein sicherer König
lesson-king-safety-summary = Rochiere früh und pass auf
lesson-king-safety-1 = Die Mitte des Bretts wird sich bald öffnen. Bringe deinen König weg: Rochiere.
lesson-king-safety-2 = Frage vor jedem Zug, was Schwarz droht. Hier zielen Dame und Läufer auf f2. Verhindere das Matt, ohne eine Figur zu verlieren.
lesson-king-safety-3 = Spiele jetzt eine ganze Eröffnung gegen Ferz. Bringe beide Springer und beide Läufer heraus und rochiere, ohne groben Fehler.

## King and pawn

lesson-square = Das Quadrat des Bauern
lesson-square-summary = Holt der König ihn ein?
lesson-square-1 = Stell dir ein Quadrat vor, dessen Seite der Weg des Bauern zur letzten Reihe ist. Kann der König es nicht betreten, holt er den Bauern nicht ein. Wandle deinen um.
lesson-square-2 = Jetzt jagst du. Betritt das Quadrat des schwarzen Bauern und fange ihn, dann ist es remis.
lesson-square-3 = Ein Bauer auf seinem Startfeld darf zwei Felder ziehen, also ist sein Quadrat kleiner, als es aussieht. Wandle ihn um.
lesson-opposition = Die Opposition
lesson-opposition-summary = Der andere König muss weichen
lesson-opposition-1 = Stehen sich die Könige mit einem Feld Abstand gegenüber, muss weichen, wer am Zug ist. Stelle dich vor deinem Bauern dem König gegenüber, geh an ihm vorbei und wandle um.
lesson-opposition-2 = Jetzt verteidigst du. Geh gerade zurück, damit du dem König gegenübertreten kannst, wo er auch kommt. Halte das Remis.
lesson-opposition-3 = Bleib vor dem Bauern und tritt dem König gegenüber, sobald er vorrückt. Halte das Remis.
lesson-key-squares = Schlüsselfelder
lesson-key-squares-summary = Der König geht voran
lesson-key-squares-1 = Die Schlüsselfelder dieses Bauern liegen zwei Reihen vor ihm: d4, e4 und f4. Erreicht dein König eines und ist der Bauer sicher, kannst du gewinnen. Geh dorthin und wandle dann um.
lesson-key-squares-2 = Hier sind es b5, c5 und d5. Lass den Bauern stehen und eile mit dem König auf eines davon. Wandle dann um.
lesson-key-squares-3 = Beim Randbauern ist es anders: Ein König, der die Ecke vor ihm erreicht, lässt sich nicht vertreiben. Lauf dorthin und halte das Remis.

## Rook endings

lesson-rook-and-pawn = Türme und Bauern
lesson-rook-and-pawn-summary = Zwei Tricks, die gewinnen
lesson-rook-and-pawn-1 = Baue auf der fünften Reihe eine Mauer, die der schwarze König nicht überqueren kann. Läuft der Bauer allein weiter, fängt ihn dein Turm. Gewinne ihn.
lesson-rook-and-pawn-2 = Dein Turm steht dem eigenen Bauern im Weg. Ziehe ihn so, dass ein Spieß den Turm gewinnt, wenn Schwarz den Bauern schlägt.
lesson-lucena = Lucenas Brücke
lesson-lucena-summary = Mit einem Mehrbauern gewinnen
lesson-lucena-1 = Der schwarze Turm gibt immer wieder Schach. Stelle deinen Turm dazwischen, wo dein König ihn deckt: Das ist die Brücke. Wandle dann um.
lesson-lucena-2 = Jetzt das Ganze. Dränge den schwarzen König mit einem Schach ab, stelle den Turm auf die vierte Reihe und geh mit dem König auf ihn zu. Wandle um oder gewinne den Turm.
lesson-philidor = Philidors Verteidigung
lesson-philidor-summary = Mit einem Bauern weniger halten
lesson-philidor-1 = Lass deinen König vor dem Bauern und stelle den Turm auf die dritte Reihe, das hält den schwarzen König fern. Betritt der Bauer diese Reihe, gib von hinten Schach. Halte zwölf Züge durch.
lesson-philidor-2 = Der Bauer ist vorgerückt, also hat der schwarze König von hinten keinen Schutz mehr. Bringe deinen Turm ans andere Ende und gib von dort Schach. Halte zwölf Züge durch.
lesson-philidor-3 = Gegen einen Bauern auf der g-Linie genügt es zu warten, mit dem König vor ihm und dem Turm auf der ersten Reihe. Halte zwölf Züge durch.

## The page

learn-courses = Kurse
learn-course-1 = Erste Schritte
learn-course-2 = Nächste Schritte
learn-on-to-puzzles = Löse Aufgaben

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = Guter Zug! { $reply }
learn-defended = Schwarz hat eine Verteidigung, also ist das kein Matt in { $count }.
learn-win-gone = Jetzt ist der Gewinn weg: Mit den besten Zügen verliert Schwarz nicht.
learn-only-better = Du stehst noch besser, aber Schwarz kommt glimpflich davon. Suche einen Zug, der mehr gewinnt.
learn-won-material = Du hast Material gewonnen und stehst auf Gewinn. Gut gemacht!
learn-king-left = Schwarz hat nur noch den König, und du kannst ihn mattsetzen. Gut gemacht!
learn-draw-gone = Jetzt ist das Remis weg: Schwarz kann den Gewinn erzwingen.
learn-held = Du hast bis zum { $count }. Zug durchgehalten, und es ist immer noch remis. Gut gemacht!
learn-pawn-gone = Schwarz hat keinen Bauern mehr und kann keinen Gewinn erzwingen. Gut gemacht!
learn-saved-by-stalemate = Patt: remis. Gerettet!
learn-blunder = Das ist ein grober Fehler: Jetzt steht Schwarz viel besser.
learn-centre = Dieser Bauer steht im Zentrum. Gut gemacht!
learn-not-centre = Das bringt keinen neuen Bauern nach d4, e4, d5 oder e5.
learn-developed = Eine weitere Figur ist im Spiel. Gut gemacht!
learn-not-developed = Das bringt keinen neuen Springer oder Läufer heraus.
learn-knight-on-edge = Am Rand erreicht ein Springer höchstens vier Felder, näher am Zentrum acht.
learn-parried = Du hast das Matt verhindert. Gut gemacht!
learn-mobilised = Du hast rochiert, und kein Springer oder Läufer ist mehr zu Hause. Gut gemacht!
learn-cannot-castle = Jetzt kannst du nicht mehr rochieren.
`,"../../../locale/messages/de/editor.ftl":`editor-title = Stellung aufbauen
editor-help = Ziehe eine Figur aufs Brett, oder wähle eine und tippe auf Felder. Zum Entfernen ziehe sie vom Brett.
editor-hand = Figuren bewegen
editor-remove = Figuren entfernen
editor-analyse = Analysieren
editor-find = Partien suchen
editor-turn = Am Zug
editor-en-passant = En passant
editor-castling = Rochade
editor-start = Grundstellung
editor-empty = Leeren
editor-impossible = Das kann in keiner Partie entstehen. { $why }

## Positions

position-no-king = { WORD($side) } hat keinen König.
position-many-kings = { WORD($side) } hat mehr als einen König.
position-many-pieces = { WORD($side) } hat mehr als 16 Steine.
position-kings-touch = Die Könige dürfen nicht nebeneinander stehen.
position-pawn-on-edge = Ein Bauer kann nicht auf { $square } stehen, auf der ersten oder letzten Reihe.
position-opponent-in-check = { WORD($side) } steht im Schach, aber die andere Seite ist am Zug.
position-castling = Die Rochade mit einem Turm auf { $square } ist hier nicht möglich.
position-en-passant = Kein Bauer kann gerade { $square } übersprungen haben.
position-invalid = Die Regeln erlauben diese Stellung nicht.
position-many-pawns = { WORD($side) } hat { $count } Bauern, beginnt aber nur mit 8.
position-many-promoted = { WORD($side) } hat mehr zusätzliche Figuren, als aus den fehlenden Bauern entstanden sein können.
position-pawn-files = Die Bauern von { WORD($side) } müssten für ihre Linien öfter geschlagen haben, als der anderen Seite Steine fehlen.
position-many-checks = { WORD($side) } steht durch { $count } Steine im Schach, aber ein Zug kann nur mit zweien Schach geben.
position-impossible-check = Kein Zug kann { WORD($side) } dieses Schach gegeben haben.

## FEN

fen-character = Die FEN enthält „{ $letter }“, und das ist keine Figur.
fen-rank-length = Reihe { $rank } der FEN hat keine 8 Felder.
fen-rank-count = Die FEN hat keine 8 Reihen.
fen-turn = In einer FEN steht w oder b für die Seite am Zug.
fen-castling = In einer FEN sind die Rochaderechte Buchstaben aus KQkq, Linien oder ein Strich.
fen-en-passant = In einer FEN ist en passant ein Feld oder ein Strich.
fen-counter = Eine FEN endet mit zwei Zahlen von 0 bis 65535.
fen-extra = Die FEN hat mehr als sechs Teile.
`,"../../../locale/messages/de/errors.ftl":`## The store

error-no-game = Es gibt keine Partie { $id }.
error-disk-full = Der Datenträger ist voll. Alles bisher Gespeicherte ist sicher. Schaffe Platz und versuche es noch einmal.
error-store-damaged = Die Datei mit deinen Partien ist beschädigt und bleibt unverändert. Stelle eine Kopie wieder her oder rette das Lesbare mit „ferz games export“.
error-store-foreign = Wo Ferz deine Partien ablegt, liegt die Datei eines anderen Programms; sie bleibt unverändert. „ferz games list“ nennt die Datei.
error-store-newer = Ein neueres Ferz hat deine Partien gespeichert. Aktualisiere Ferz, um sie zu öffnen.
error-store-busy = Ein anderes Programm benutzt gerade deine Partien. Versuche es gleich noch einmal.
error-store-unreachable = Ferz kann die Datei mit deinen Partien nicht lesen oder schreiben. Vielleicht ist ihr Ordner schreibgeschützt oder der Datenträger voll.
error-game-lost = Partie { $id } liegt in einem beschädigten Teil der Datei und ist nicht lesbar.
error-game-changed = Partie { $id } wurde an anderer Stelle geändert oder gelöscht.
error-game-not-played = Partie { $id } wurde importiert, nicht hier gespielt. Öffne sie unter Partien.
error-game-not-chess = Partie { $id } ist { WORD($variant) }; hier gehen nur Schach und Chess960.
error-game-unplayable = Partie { $id } hat eine Stellung oder Regeln, die Ferz nicht spielen kann. Sie bleibt erhalten und lässt sich exportieren.

## The server

error-no-page = Diese Seite gibt es nicht.
error-not-understood = Ferz hat das nicht verstanden. Prüfe die Adresse oder lade die Seite neu.
error-unexpected = Etwas ist schiefgegangen. Näheres steht in dem Fenster, in dem Ferz gestartet wurde.
error-too-large = Das sind mehr als { $megabytes } MB. Nimm für große Dateien „ferz games import“.
error-too-large-unpacked = Das sind entpackt mehr als { $megabytes } MB. Nimm für große Dateien „ferz games import“.
error-too-much = Das ist mehr, als Ferz auf einmal annimmt.
error-too-many-tabs = Ferz denkt schon in zu vielen Tabs nach. Schließe einen und versuche es noch einmal.
error-crashed = Die Suche ist abgestürzt; bitte melde die Stellung. Deine Partien sind gespeichert.

## Who may come in

error-other-host = Ferz antwortet nur unter http://127.0.0.1:{ $port } und http://localhost:{ $port }.
error-other-site = Ferz antwortet nur seiner eigenen Seite.
error-private = Dieses Ferz ist privat. Öffne die ganze Adresse, die „ferz serve“ ausgegeben hat.
error-locked-title = Dieses Ferz ist privat
error-locked-yours = Wenn du es gestartet hast, öffne die ganze Adresse, die { $command } ausgegeben hat, samt { $secret }. Der Browser merkt sie sich dann in einem Cookie, und deine Lesezeichen funktionieren.
error-locked-theirs = War es jemand anderes, starte selbst { $command }, um dein eigenes zu bekommen.
`,"../../../locale/messages/de/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Remis durch Patt: kein erlaubter Zug und kein Schach
    [insufficient_material] Remis: Keine Seite hat genug Material zum Gewinnen
    [dead_position] Remis: Keine Seite kann je mattsetzen
    [resignation] Remis: Eine Seite gab auf, aber die andere hätte nie gewinnen können
    [fifty_moves] Remis: fünfzig Züge ohne Schlagen und Bauernzug
    [seventy_five_moves] Remis: fünfundsiebzig Züge ohne Schlagen und Bauernzug
    [threefold_repetition] Remis: dreimal dieselbe Stellung
    [fivefold_repetition] Remis: fünfmal dieselbe Stellung
    [seventy_moves] Remis: siebzig Züge ohne Schlagen und Bauernzug
    [agreement] Remis durch Vereinbarung
    [time] Remis: Die Zeit ist um, aber die andere Seite hätte nie gewinnen können
    [adjudication] Remis durch Schiedsspruch
   *[other] Remis
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] gewinnt durch Matt
    [stalemate] gewinnt durch Patt
    [all_pieces_lost] gewinnt durch den Verlust aller Steine
    [resignation] gewinnt: { WORD($loser) } hat aufgegeben
    [time] gewinnt: { WORD($loser) } hat die Zeit überschritten
    [forfeit] gewinnt: { WORD($loser) } hat gegen eine Regel verstoßen
    [abandoned] gewinnt: { WORD($loser) } hat die Partie verlassen
    [adjudication] gewinnt durch Schiedsspruch
   *[other] gewinnt
}

## Why a command did nothing

refusal-game-over = Die Partie ist zu Ende.
refusal-not-your-turn = Du bist noch nicht am Zug.
refusal-coach-is-waiting = Antworte erst dem Trainer: Nimm den Zug zurück oder behalte ihn.
refusal-no-warning = Der Trainer hat vor nichts gewarnt.
refusal-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
refusal-nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
refusal-not-thinking = Ferz denkt nicht nach: Du bist am Zug.
refusal-no-offer = Niemand hat Remis angeboten.
refusal-no-claim = Remis kannst du nur bei dreimal derselben Stellung oder nach fünfzig Zügen ohne Schlagen und Bauernzug beanspruchen.
refusal-which-side = Wer von euch tut das?
refusal-not-your-side = Diese Seite spielt Ferz.
refusal-overtaken = Die Partie war schon weiter. Schau noch einmal.

## News

play-declined = Ferz lehnt das Remis ab und möchte weiterspielen.
play-changed-elsewhere = Diese Partie wurde anderswo geändert und geht hier als Partie { $id } weiter.
play-branched = Partie { $id } bleibt mit ihrem Ergebnis erhalten. Dies ist eine neue Partie.
play-crash-move = Ferz musste ohne Nachdenken ziehen: { $cause }.
play-crash-coach = Der Trainer konnte den Zug nicht prüfen: { $cause }.
play-crash-offer = Ferz konnte dein Angebot nicht abwägen und spielt weiter: { $cause }.
play-crash-hint = Es gibt keinen Tipp: { $cause }.
play-crash-evaluation = Es gibt keine Bewertung: { $cause }.
`,"../../../locale/messages/de/games.ftl":`games-import = PGN importieren…
games-export = PGN exportieren
games-importing = Import läuft…
games-imported =
    { $count ->
        [one] { $count } Partie importiert.
       *[other] { $count } Partien importiert.
    }
games-known =
    { $count ->
        [one] { $count } war schon da.
       *[other] { $count } waren schon da.
    }
games-bad =
    { $count ->
        [one] { $count } wurde ausgelassen.
       *[other] { $count } wurden ausgelassen.
    }
games-by-player = Spieler
games-by-opening = Eröffnung
games-by-fen = Stellung (FEN)
games-set-up = Stellung aufbauen
games-order = Reihenfolge
games-order-date = Neueste zuerst
games-order-added = Zuletzt hinzugefügt
games-none = Hier bleibt jede Partie, die du spielst. Du kannst auch eine PGN-Datei auf diese Seite ziehen.
games-no-match = Keine Partie passt.
games-similar = Meintest du:
games-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
games-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
games-range = { $first }–{ $last } von { $total }
games-untitled = Partie ohne Namen
games-resume = Fortsetzen
games-review = Auswerten
games-delete = { $title } löschen
games-deleted = { $title } wurde gelöscht.
games-only-chess = Analysebrett und Auswertung gibt es für Schach und Schach960.
trash-title = Kürzlich gelöscht ({ $count })
trash-kept = Was du löschst, bleibt 30 Tage hier.
trash-restore = Zurückholen
trash-empty = Endgültig löschen
trash-empty-question = Das alles endgültig löschen? Das lässt sich nicht rückgängig machen.

## What was wrong with a file

read-in-game = Partie { $game }, Zeile { $line }: { $problem }
read-at-line = Zeile { $line }: { $problem }
read-nothing = Darin ist weder eine FEN noch ein PGN.
read-no-games = Darin sind keine Partien.
read-broken-file = Die Datei ist beschädigt oder kein Text und lässt sich nicht weiter lesen.
read-encoding = Die Datei ist nicht in UTF-8, daher können Namen falsch aussehen. Speichere sie dann als UTF-8 und versuche es noch einmal.
read-no-start = Die Partie hat keine Ausgangsstellung.
read-unreadable = „{ $text }“ lässt sich nicht lesen.
read-large-game = Die Partie ist zu groß.
read-variant = Die Partie gehört zur Variante „{ $name }“, die das Analysebrett nicht zeigen kann. Du kannst sie unter „Partien“ importieren.
read-skipped =
    { $count ->
        [one] { $count } Textzeile außerhalb der Partien wurde übergangen.
       *[other] { $count } Textzeilen außerhalb der Partien wurden übergangen.
    }
read-repeated-tag = Das Feld { $name } steht zweimal da. Das erste bleibt als Kommentar erhalten.
read-mended = Die Stellung wurde berichtigt. { $why }
read-move-number = Zug { $expected } trägt die Nummer { $found }, also können Züge fehlen.
read-no-result = Die Züge enden ohne Ergebnis, also fehlt vielleicht der Schluss.
read-two-results = Als Ergebnis stehen { $tag } und { $moves } da. Das erste gilt.
read-damaged = „{ $text }“ lässt sich nicht spielen oder lesen und bleibt als Kommentar erhalten.
read-language = Die Figurenbuchstaben wurden nicht als englische gelesen.
read-impossible-result = Das Ergebnis { $result } passt nicht zur Schlussstellung.
read-unchecked = Ferz kann diese Partie nicht nachspielen und behält sie, wie sie geschrieben wurde.

games-filters = Filter
games-filters-set = Filter ({ $set })
games-by-opponent = Gegner
games-by-colour = Farbe des Spielers
games-by-result = Ergebnis
games-by-min-elo = Beide ab Elo
games-by-max-elo = Beide bis Elo
games-by-date = Jahre oder Daten
games-by-event = Turnier
games-by-material = Material
games-by-pawns = Bauernstruktur
games-any = Beliebig
games-result-win = Spieler gewann
games-result-loss = Spieler verlor
games-result-none = Nicht beendet
games-bad-filter =
    { $field ->
        [date] Daten schreibt man so: 2020, 2015..2020 oder 2024.06.01..
        [material] Material ist der König (K) jeder Seite mit ihren Q, R, B, N und P, und zwischen den Seiten steht ein v.
        [pawns] Eine Bauernstruktur ist ein Name, ein FEN oder Felder wie in „d4 no-c no-e v e6“.
        [result] Ein Ergebnis ist 1-0, 0-1, 1/2-1/2 oder *.
       *[rating] Eine Wertung ist eine ganze Zahl bis 4000, und die kleinere kommt zuerst.
    } Meintest du „{ $nearest }“?
games-use = Übernehmen
games-clear = Leeren
games-done = Fertig
games-searching = Suche läuft…
games-stop = Anhalten
games-stopped = Die Suche wurde angehalten.
games-search-all = In allen Partien suchen
games-order-elo = Höchste Wertung zuerst
games-column-white = Weiß
games-column-black = Schwarz
games-column-white-elo = Wertung von Weiß
games-column-black-elo = Wertung von Schwarz
games-column-result = Ergebnis
games-column-date = Datum
games-column-moves = Züge
games-column-opening = Eröffnung
games-column-event = Turnier
games-elo = Elo
games-previous = Zurück
games-next = Weiter
games-prepare = Auf Gegner vorbereiten

games-collection = Sammlung
games-collections = Sammlungen
games-collections-open = Sammlungen…
games-collections-about = Eine Sammlung hält Referenzpartien von deinen eigenen getrennt. Du kannst darin suchen und sie erkunden, und der Trainer lässt sie außen vor.
games-mine = Meine Partien
games-all = Alle Partien
games-collection-name = Name einer neuen oder vorhandenen Sammlung
games-import-there = PGN dorthin importieren…
games-move-there = Gelistete Partien dorthin verschieben
games-move-mine = Gelistete Partien zu meinen verschieben
games-moved =
    { $count ->
        [one] { $count } importierte Partie verschoben.
       *[other] { $count } importierte Partien verschoben.
    }
games-rename = { $name } umbenennen
games-save = Speichern
games-collection-deleted = Die Sammlung { $name } wurde gelöscht.
trash-collection = Sammlung: { $name }
games-no-collection = Es gibt keine Sammlung „{ $name }“.
games-collection-exists = Es gibt schon eine Sammlung „{ $name }“.
games-collection-bad-name = Der Name einer Sammlung ist eine Zeile mit einer Länge von 1 bis { $most }.
games-merge = Dubletten zusammenführen
games-merging = Wird zusammengeführt…
games-no-duplicates = Es gibt keine Dubletten.
games-merged-stored =
    { $count ->
        [one] { $count } Dublette zusammengeführt. Die übrige Kopie liegt unter „Kürzlich gelöscht“.
       *[other] { $count } Dubletten zusammengeführt. Die übrigen Kopien liegen unter „Kürzlich gelöscht“.
    }
games-merged =
    { $count ->
        [one] { $count } davon hat Züge, Anmerkungen oder Angaben dazubekommen.
       *[other] { $count } davon haben Züge, Anmerkungen oder Angaben dazubekommen.
    }
games-import-stopped = Der Import wurde angehalten. Importiere die Datei noch einmal, um den Rest zu bekommen.
games-import-interrupted = Der Import wurde unterbrochen. Importiere die Datei noch einmal, um den Rest zu bekommen.
games-import-busy = Ein anderer Import läuft noch. Versuch es wieder, wenn er fertig ist.

explorer-about = Mehr zu { $move }
explorer-games = Partien
explorer-score = Punkte
explorer-rating = Mittlere Wertung
explorer-performance = Leistung
explorer-performance-short = Leist.
explorer-last = Zuletzt gespielt
explorer-last-short = Jahr
explorer-top = Spitzenpartien
explorer-trend = Anteil an den Partien, nach Jahr
explorer-trend-most = (höchstens { $share })
explorer-year = { $year }: { $games }, { $share } von allen, Punkte { $score }
`,"../../../locale/messages/de/home.ftl":`home-welcome = Lerne aus deinen eigenen Partien
home-promise = Ferz wertet deine Partien auf diesem Computer aus, findet deine Gewohnheiten und macht aus deinen Fehlern ein paar Minuten Übung am Tag.
home-service = Wo spielst du?
home-account = Dein Name dort
home-fetch = Meine Partien holen
home-token = Zugangstoken (optional)
home-token-why = Damit schickt lichess die Partien schneller. Es wird einmal benutzt und nicht gespeichert.
home-or-file = Du hast eine Datei mit deinen Partien? Zieh sie hierher.
home-who = Welcher Spieler bist du?
home-name = Ein Name, den du in Partien trägst
home-add = Hinzufügen
home-today = Heute üben
home-cards =
    { $count ->
        [one] Stellung
       *[other] Stellungen
    } zum Üben
home-share-mistake = Deine Fehler
home-start = Jetzt üben
home-done = Für heute ist alles geschafft.
home-first-mistakes = Deine ersten Fehler zum Üben sind gleich da.
home-games = Deine Partien
home-reviewed = { $count } von { $total } ausgewertet
home-sync = Neue Partien holen
home-synced = geholt am { $when }
home-more = Konto oder Namen hinzufügen
home-disown = { $name } entfernen
home-disowned = { $name } gilt nicht mehr als du. Die Partien bleiben erhalten.
home-fetching = Partien werden geholt…
home-stop = Anhalten
home-reviewing = Auswertung läuft, die neuesten zuerst: noch { $count }
home-yielding = Die Auswertung wartet, solange gespielt wird.
home-paused = Die Auswertung ist pausiert.
home-pause = Pausieren
home-resume = Fortsetzen
home-all-insights = Alle Einblicke
home-about-practice = Ein paar Stellungen am Tag, jede kurz bevor du sie vergisst
home-about-insights = Wo du deine Partien gewinnst und verlierst
home-about-puzzles = Taktik auf deinem Niveau, nach Themen
home-about-repertoire = Deine Eröffnungen, und wo deine Partien abwichen

sync-imported =
    { $name } auf { $service }: { $count } { $count ->
        [one] neue Partie
       *[other] neue Partien
    }.
sync-known = Schon gespeichert: { $count }.
sync-variants = In anderen Varianten, daher ohne Auswertung: { $count }.
sync-in-progress = Noch nicht beendet, kommen später: { $count }.
sync-no-moves = Ohne Züge geschickt, die Ferz lesen kann: { $count }.
sync-waiting = { $service } bittet um eine Pause. Weiter in { $seconds } s.
sync-stopped = Angehalten. Beim nächsten Mal geht es hier weiter.
sync-bad-service = Der Dienst ist lichess oder chess.com.
sync-bad-name = Ein Kontoname hat nur lateinische Buchstaben, Ziffern, - und _.
sync-bad-server = Die Adresse eines Servers beginnt mit http:// oder https:// und hat keine Parameter.
sync-bad-token = Das Token wurde nicht gesendet: Es hat ungültige Zeichen, oder die Verbindung ist unverschlüsselt.
sync-token-refused = lichess nimmt das Token nicht an. Erstelle ein neues oder lass es weg.
sync-unknown = Auf { $service } gibt es kein Konto „{ $name }“.
sync-closed = Das Konto „{ $name }“ auf { $service } wurde geschlossen.
sync-unreachable = Ferz erreicht { $service } nicht. Ist dieser Computer online?
sync-broken-off = Die Antwort von { $service } ist abgebrochen. Versuch es noch einmal: Nichts geht verloren.
sync-limited = { $service } hat von hier zu viele Anfragen bekommen. Versuch es später.
sync-redirected = Die Antwort von { $service } verweist woandershin, und Ferz folgt nicht. Verlangt dieses Netz eine Anmeldung?
sync-status = { $service } hat mit Fehler { $status } geantwortet. Versuch es später: Nichts geht verloren.
sync-unreadable = Ferz kann die Antwort von { $service } nicht lesen. Versuch es später: Nichts geht verloren.

profile-title = Profile
profile-about = Alle, die diesen Computer teilen, können eigene Partien, Fortschritte und Wertungen haben.
profile-default = Standard
profile-current = Profil: { $name }
profile-new = Name des neuen Profils
profile-rename = { $name } umbenennen
profile-save = Speichern
profile-removed = { $name } (entfernt)
profile-restore = Wiederherstellen
profile-unknown = Es gibt kein Profil „{ $name }“. Vielleicht wurde es umbenannt oder entfernt.
profile-taken = Es gibt schon ein Profil „{ $name }“.
profile-bad-name = Ein Profilname hat bis zu { $most } Buchstaben, Ziffern, Leerzeichen, - und _.
`,"../../../locale/messages/de/human.ftl":`### What people of each rating play, and the level that adapts.

people-rating = Spieler mit Wertung
people-none = Hier gibt es keinen Zug.
people-note = Vorhergesagt aus Partien auf lichess.org.
people-bad-rating = Wähle eine Wertung von { $least } bis { $most }.
people-fault = { $degree ->
    [high] Ein häufiger Fehler: { $percent }\xA0% der Spieler mit Wertung { $rating } ziehen so.
    [middle] Kein seltener Fehler: { $percent }\xA0% der Spieler mit Wertung { $rating } ziehen so.
   *[low] Ein seltener Fehler: { $percent }\xA0% der Spieler mit Wertung { $rating } ziehen so.
}
people-best = { $degree ->
    [high] { $best } war leicht zu finden: { $percent }\xA0% finden den Zug.
    [middle] { $best } war nicht ganz leicht zu finden: { $percent }\xA0% finden den Zug.
   *[low] { $best } war schwer zu finden: { $percent }\xA0% finden den Zug.
}
people-found = { $percent }\xA0% der Spieler mit Wertung { $rating } finden den Zug.
people-first = Lerne zuerst hieraus
people-first-why = Die meisten etwas stärkeren Spieler vermeiden diese Fehler.

setup-adaptive = Stufe an meine Ergebnisse anpassen
setup-resigns = Ferz gibt verlorene Partien auf und bietet Remis an
rating-guess = Beginne mit einer Schätzung. Nach jeder Schachpartie aus der Grundstellung folgt die Stufe deiner Wertung.
rating-yours = Deine Wertung ist { $rating }, nach { $count } { $count ->
    [one] Partie
   *[other] Partien
}. Ferz spielt auf dieser Stufe.
rating-now = Deine Wertung ist jetzt { $rating } ({ $change }).
`,"../../../locale/messages/de/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } auf { $square }
       *[theirs] { WORD($other, form: "the") } auf { $square }
    }
illegal-empty-square = Auf { $square } steht keine Figur.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } auf { $square } gehört { WORD($owner) }, und { WORD($mover) } ist am Zug.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } steht schon auf { $square }.
illegal-own-piece = Du kannst { WORD($other, form: "your-acc") } auf { $square } nicht selbst schlagen.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } kann nicht springen: { illegal-blocker } steht im Weg.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } auf { $square } kann nicht springen, und etwas steht im Weg.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Ein Springer zieht im L: zwei Felder geradeaus, dann eines zur Seite.
        [bishop] Ein Läufer zieht nur diagonal.
        [rook] Ein Turm zieht nur gerade: vor, zurück oder seitwärts.
        [queen] Eine Dame zieht nur gerade oder diagonal.
        [elephant] Ein Elefant springt genau zwei Felder diagonal.
        [ferz] Der Fers zieht ein Feld diagonal.
        [pawn] Ein Bauer zieht ein Feld vor, nie zwei, und schlägt diagonal.
       *[king] Ein König zieht immer nur ein Feld weit.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Ein Bauer zieht eine Reihe vor oder eine Ebene auf den Gegner zu und schlägt einen Schritt schräg in diese Richtung.
        [knight] Ein Springer springt zwei Zellen entlang einer Achse und eine entlang einer anderen.
        [bishop] Ein Läufer ändert zwei von Ebene, Linie und Reihe um gleich viel.
        [rook] Ein Turm ändert nur die Ebene, nur die Linie oder nur die Reihe.
        [queen] Eine Dame zieht wie ein Turm, ein Läufer oder ein Einhorn.
        [unicorn] Ein Einhorn ändert Ebene, Linie und Reihe zugleich um gleich viel.
       *[king] Ein König macht einen Schritt in jede Richtung.
    }
illegal-pawn-backwards = Ein Bauer zieht nie rückwärts.
illegal-pawn-sideways = Ein Bauer zieht nie seitwärts.
illegal-pawn-double-step = Zwei Felder darf ein Bauer nur von seinem Startfeld aus ziehen.
illegal-pawn-too-far = Das ist zu weit. Ein Bauer zieht ein Feld vor, vom Startfeld aus auch zwei.
illegal-pawn-blocked =
    Vor deinem Bauern steht { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Ein Bauer schlägt nur diagonal.
    }
illegal-en-passant = En passant geht nur sofort, nachdem dieser Bauer zwei Felder gezogen ist.
illegal-pawn-no-capture = Diagonal zieht ein Bauer nur zum Schlagen, und auf { $square } steht nichts.
illegal-pawn-astray = Ein Bauer zieht geradeaus und schlägt ein Feld schräg nach vorn.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] Dame, Turm, Läufer, Springer oder König
        [raumschach] Dame, Turm, Läufer, Springer oder Einhorn
        [chaturanga] Fers
       *[chess] Dame, Turm, Läufer oder Springer
    }
illegal-promotion-needed = Gib an, was aus dem Bauern wird: { illegal-promotions }, etwa { $example }.
illegal-promotion-choice = Ein Bauer kann nur { illegal-promotions } werden.
illegal-promotion-early = Umgewandelt wird nur ein Bauer, der die letzte Reihe erreicht.

## The king

illegal-kings-touch = Zwei Könige dürfen nie nebeneinander stehen.
illegal-protected = Dein König stünde dann im Schach: { WORD($enemy, form: "the") } auf { $from } deckt { WORD($other, form: "the-acc") } auf { $square }.
illegal-into-check = Dort würde { WORD($enemy, form: "the") } auf { $from } deinem König Schach geben.
illegal-double-check = Dein König bliebe im Schach: Bei einem Doppelschach muss er selbst ziehen.
illegal-still-in-check = Dein König bliebe im Schach durch { WORD($enemy, form: "the-acc") } auf { $from }.
illegal-pinned = Dein König stünde dann im Schach: { WORD($enemy, form: "the") } auf { $from } fesselt { WORD($piece, form: "your-acc") }.
illegal-in-check = Dein König stünde dann im Schach.

## Castling

illegal-castling-rook-moved = Auf dieser Seite kannst du nicht rochieren: Der Turm hat schon gezogen oder ist weg.
illegal-castling-no-right = Du kannst nicht rochieren: Dein König hat schon gezogen, oder beide Türme haben gezogen oder sind weg.
illegal-castling-blocked = Du kannst noch nicht rochieren: { illegal-blocker } steht im Weg.
illegal-castling-in-check = Du kannst nicht rochieren, solange dein König im Schach steht.
illegal-castling-into-check = Du kannst nicht ins Schach rochieren: { WORD($enemy, form: "the") } auf { $from } greift { $square } an.
illegal-castling-through-check = Du kannst nicht über ein bedrohtes Feld rochieren: { WORD($enemy, form: "the") } auf { $from } greift { $square } an.
illegal-castling-in-variant = Die Variante { WORD($variant) } kennt keine Rochade.
illegal-must-capture = Wer schlagen kann, muss schlagen: { WORD($piece, form: "your") } auf { $square } hat { $example }.

## Typed moves

illegal-unreadable = Das ist kein Zug. Schreibe etwa { $example }, Nf3 oder g1f3.
illegal-unreadable-in-space = Das ist kein Zug. Nenne beide Zellen, etwa Bc2 Cc2.
illegal-ambiguous = Mehr als { WORD($piece, form: "a") } kann nach { $square } ziehen: Schreibe { $others } oder { $last }.
illegal-none-reaches = Du hast { WORD($piece, form: "no-acc") } in Reichweite von { $square }. { $rule }
illegal-none-on-file = Du hast { WORD($piece, form: "no-acc") } auf der { $file }-Linie.
illegal-none-there = Dort hast du { WORD($piece, form: "no-acc") }.
illegal-none = Du hast { WORD($piece, form: "no-acc") }.
illegal-none-for-square = Du hast { WORD($piece, form: "no-acc") } für den Zug nach { $square }.
`,"../../../locale/messages/de/insights.ftl":`insights-too-few = Einblicke gibt es ab { $least } ausgewerteten Partien. Bisher: { $count }.
insights-get-games = Deine Partien hinzufügen
insights-how = Jede Zahl öffnet die Partien dahinter. Sind es zu wenige, fehlt sie.
insights-no-games = Hinter dieser Zahl steht gerade keine Partie.
insights-all = Alle Partien
insights-newer = Neuere
insights-older = Ältere
insights-which = Welche Partien
insights-last = Die letzten { $count }
insights-any-speed = Jede Bedenkzeit
insights-any-colour = Beide Farben
insights-as = Mit { WORD($side) }
insights-speed =
    { $speed ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Schnellschach
        [classical] Klassisch
       *[daily] Fernschach oder ohne Uhr
    }
insights-by-colour = Nach Farbe
insights-by-speed = Nach Bedenkzeit
insights-score = Punkte
insights-results = { $wins } gewonnen, { $draws } remis, { $losses } verloren
insights-error-rate = Fehler in 100 Zügen
insights-moves =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
insights-errors = { $count } Fehler
insights-time-trouble = Mit weniger als 30 Sekunden
insights-tactics = Taktik hinter deinen Fehlern
insights-allowed-title = { $tactic }: zugelassen
insights-missed-title = { $tactic }: verpasst
insights-chances = Gewonnene und verlorene Stellungen
insights-chances-means = Gewonnen heißt 75 % Gewinnchance oder mehr, etwa drei Bauern.
insights-won = Du standest auf Gewinn
insights-unconverted = Nicht verwertete Gewinnstellungen
insights-lost = Du standest auf Verlust
insights-saved = Gerettete Verluststellungen
insights-trend = Der Trend
insights-period = Zeitraum { $number }
insights-trend-up = Deine Genauigkeit ist in der neueren Hälfte dieser Partien um { $points } Punkte höher.
insights-trend-down = Deine Genauigkeit ist in der neueren Hälfte dieser Partien um { $points } Punkte niedriger.
insights-trend-flat = Diese Partien zeigen keine klare Änderung deiner Genauigkeit.

insights-advice = Woran du arbeiten solltest
insights-no-advice = Noch fällt keine Schwäche auf. Mehr Partien werden es zeigen.
advice-see = Partien ansehen
advice-allowed = Davor auf der Hut sein: { $tactic }
advice-allowed-why = Das hast du in { $count } von { $total } Partien zugelassen. Such vor jedem Zug nach Schachs und Schlagzügen des Gegners.
advice-missed = Das sehen lernen: { $tactic }
advice-missed-why = Das hast du in { $count } von { $total } Partien verpasst. Frag dich nach jedem Zug des Gegners, was er aufgegeben hat.
advice-clock = Behalte mehr Zeit auf der Uhr
advice-clock-why = Mit weniger als 30 Sekunden sind { $here } % deiner Züge Fehler, sonst { $elsewhere } %.
advice-phase = Deine schwache Phase: { $phase }
advice-phase-why = Dort sind { $here } % deiner Züge Fehler, im Rest der Partie { $elsewhere } %.
advice-opening = Studiere diese Eröffnung: { $opening }
advice-opening-why = Damit holst du { $here } % der Punkte, in deinen anderen Partien { $elsewhere } %.
advice-convert = Bring gewonnene Partien nach Hause
advice-convert-why = Du standest in { $total } Partien auf Gewinn und hast { $count } davon nicht gewonnen. Wenn du vorn liegst, tausche Figuren und achte auf die Uhr.
`,"../../../locale/messages/de/learn.ftl":`## The page

learn-title = Lernen
learn-heading = Schach lernen durch Spielen
learn-stars =
    { $solved } von { $total } { $total ->
        [one] Stern
       *[other] Sternen
    }
learn-begin = Anfangen: { $lesson }
learn-continue = Weiter: { $lesson }
learn-other-games = Andere Spiele
learn-all-lessons = Alle Lektionen
learn-tasks = Aufgaben
learn-task = Aufgabe { $number }
learn-task-solved = Aufgabe { $number }, gelöst
learn-stars-at = Sterne: { $squares }.
learn-hint = Tipp
learn-again = Noch einmal
learn-take-back = Zug zurück
learn-next = Weiter
learn-next-lesson = Weiter: { $lesson }
learn-first-game = Spiele deine erste Partie
learn-no-lesson = Diese Lektion gibt es nicht.
learn-unsaved = Deine Sterne können nicht gespeichert werden. { $why }

## Hints and refusals

learn-hint-move = Ziehe { WORD($piece, form: "your-acc") } von { $from } nach { $to }.
learn-hint-promotion = Ziehe deinen Bauern von { $from } nach { $to } und wandle ihn in { WORD($piece, form: "a-acc") } um.
learn-other-piece = Ziehe in dieser Lektion { WORD($piece, form: "your-acc") }.
learn-over = Dieser Versuch ist zu Ende.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Schwarz hat { WORD($piece, form: "the-acc") } von { $from } nach { $to } gezogen.
learn-well-done = Gut gemacht!
learn-enough = Das sind genug Züge. Fang noch einmal von vorn an.
learn-pawn-past = Ein Bauer kann nie zurück, also bekommt er jetzt nicht mehr alle.
learn-no-capture = Dieser Zug schlägt nichts.
learn-check = Schach!
learn-no-check = Das greift den König nicht an.
learn-escaped = Du bist aus dem Schach. Gut gemacht!
learn-mated = Das ist erlaubt, aber dann setzt Schwarz matt.
learn-checkmate = Schachmatt! Gut gemacht.
learn-way-out = Das ist Schach, aber Schwarz hat einen Ausweg.
learn-mate-needs-check = Das ist kein Schach, also auch kein Matt.
learn-stalemated = Patt: Schwarz steht nicht im Schach, hat aber keinen Zug. Das ist nur remis.
learn-castled = Rochiert. Gut gemacht!
learn-not-castled = Das ist keine Rochade. Ziehe den König zwei Felder auf einen Turm zu.
learn-promoted = Umgewandelt. Gut gemacht!
learn-promoted-weakly = Umgewandelt! Aber ein König und { WORD($piece, form: "a") } allein können nicht mattsetzen. In einer Partie nimm hier die Dame.
learn-not-promoted = Kein Bauer wurde umgewandelt. Ziehe den Bauern auf die letzte Reihe.
learn-en-passant = Das ist en passant!
learn-not-en-passant = Das ist nicht en passant. Ziehe deinen Bauern schräg auf das Feld, das der schwarze Bauer übersprungen hat.
learn-stalemate = Patt: remis.
learn-can-move = Schwarz kann noch ziehen.
learn-drawn = Remis. Gut gemacht!
learn-not-drawn = Die Partie ist noch nicht zu Ende, denn Schwarz hat noch einen Bauern.
learn-repeated = Dreimal dieselbe Stellung: remis. Gerettet!
learn-free-move = Das ist kein Schach, also hat Schwarz freie Hand und steht auf Gewinn. Gib in jedem Zug Schach.
learn-piece-taken = Schwarz schlägt { WORD($piece, form: "your-acc") }. Halte deine Figuren gedeckt oder außer Reichweite.
learn-piece-doomed = Jetzt kannst du nicht mehr mattsetzen und alle deine Figuren behalten.
learn-in-circles = Dieselbe Stellung kam dreimal vor, also verlangt Schwarz Remis.
learn-too-slow = Das ist zu langsam: Schwarz hält jetzt durch, bis die fünfzig Züge um sind, und das ist remis.
learn-no-hint = Kein Zug rettet diesen Versuch. Nimm einen Zug zurück oder fang von vorn an.
`,"../../../locale/messages/de/lessons.ftl":`## Sections

lesson-section-pieces = Wie die Figuren ziehen
lesson-section-king = Schach und Matt
lesson-section-rules = Sonderregeln
lesson-section-mates = Deine ersten Matts

## How the pieces move

lesson-rook = Der Turm
lesson-rook-summary = Er zieht gerade
lesson-rook-1 = Der Turm zieht gerade, so weit er will. Klicke oder tippe auf den Turm und dann auf den Stern.
lesson-rook-2 = Er zieht nach oben, unten, links oder rechts. Sammle alle Sterne ein.
lesson-rook-3 = Er kann keine Figur überspringen. Eine gegnerische Figur schlägt er, indem er auf ihr Feld zieht. Schlage beide schwarzen Figuren.
lesson-bishop = Der Läufer
lesson-bishop-summary = Er zieht diagonal
lesson-bishop-1 = Der Läufer zieht diagonal, so weit er will. Ziehe zum Stern.
lesson-bishop-2 = Ein Läufer bleibt immer auf seiner Felderfarbe. Für diese Sterne brauchst du also beide.
lesson-bishop-3 = Wie der Turm kann er nicht springen. Schlage beide schwarzen Figuren.
lesson-queen = Die Dame
lesson-queen-summary = Turm und Läufer in einem
lesson-queen-1 = Die Dame ist die stärkste Figur. Sie zieht gerade oder diagonal. Sammle die Sterne ein.
lesson-queen-2 = Schlage alle schwarzen Figuren.
lesson-king = Der König
lesson-king-summary = Schritt für Schritt
lesson-king-1 = Der König zieht ein Feld in jede Richtung. Sammle die Sterne ein.
lesson-king-2 = Der König darf nie dorthin ziehen, wo er geschlagen werden könnte. Schlage den Springer, der nicht gedeckt ist.
lesson-knight = Der Springer
lesson-knight-summary = Er springt im L
lesson-knight-1 = Der Springer zieht im L: zwei Felder geradeaus, dann eines zur Seite. Sammle die Sterne ein.
lesson-knight-2 = Er ist die einzige Figur, die über andere springt. Sammle die Sterne ein.
lesson-knight-3 = Er schlägt nur auf dem Feld, auf dem er landet. Schlage alle schwarzen Figuren.
lesson-pawn = Der Bauer
lesson-pawn-summary = Vorwärts, nie zurück
lesson-pawn-1 = Ein Bauer zieht ein Feld vor. Bei seinem ersten Zug darf er zwei ziehen. Ziehe zum Stern.
lesson-pawn-2 = Ein Bauer schlägt ein Feld schräg nach vorn, nie geradeaus. Schlage alle schwarzen Bauern.

## Check and mate

lesson-check = Schach
lesson-check-summary = Greife den König an und rette deinen
lesson-check-1 = Ein Angriff auf den König heißt Schach. Gib mit deinem Turm Schach.
lesson-check-2 = Du stehst im Schach und musst sofort heraus. Es gibt drei Wege. Der erste: Ziehe deinen König weg.
lesson-check-3 = Der zweite Weg: Stelle eine Figur dazwischen. Wähle ein Feld, auf dem dein König sie deckt.
lesson-check-4 = Der dritte Weg: Schlage die Figur, die Schach gibt.
lesson-checkmate = Schachmatt
lesson-checkmate-summary = So gewinnt man eine Partie
lesson-checkmate-1 = Ein Schach ohne Ausweg ist Schachmatt und gewinnt die Partie. Diesen König sperren seine eigenen Bauern ein. Setze ihn matt.
lesson-checkmate-2 = Ein König darf keine gedeckte Figur schlagen. Setze mit deiner Dame matt.
lesson-checkmate-3 = Deine Dame und dein Läufer zielen auf dasselbe Feld. Setze in einem Zug matt.
lesson-checkmate-4 = Sogar ein Springer kann mattsetzen, wenn der König keinen Platz hat.

## Special rules

lesson-castling = Die Rochade
lesson-castling-summary = König und Turm ziehen zusammen
lesson-castling-1 = Die Rochade gibt deinem König Schutz. Ziehe ihn zwei Felder auf den Turm zu; der Turm hüpft über ihn.
lesson-castling-2 = Beide Figuren dürfen noch nicht gezogen haben, und die Felder dazwischen müssen frei sein. Rochiere.
lesson-castling-3 = Der König darf nicht aus dem Schach, ins Schach oder über ein bedrohtes Feld rochieren. Rochiere auf der Seite, wo es erlaubt ist.
lesson-promotion = Die Umwandlung
lesson-promotion-summary = Ein Bauer wird zur Dame
lesson-promotion-1 = Ein Bauer, der die andere Seite erreicht, wird Dame, Turm, Läufer oder Springer. Wandle deinen um.
lesson-promotion-2 = Eine Dame ist fast immer am besten, hier aber nicht. Wandle in die Figur um, die mattsetzt.
lesson-en-passant = En passant
lesson-en-passant-summary = Einen Bauern im Vorbeigehen schlagen
lesson-en-passant-1 = Der schwarze Bauer ist gerade zwei Felder gezogen und steht neben deinem. Du darfst ihn schlagen, als wäre er nur eines gezogen. Tu das.
lesson-en-passant-2 = Das geht nur im allernächsten Zug. Schlage den Bauern, der gerade gezogen hat.
lesson-draws = Remis
lesson-draws-summary = Wenn niemand gewinnt
lesson-draws-1 = Wer nicht im Schach steht, aber keinen erlaubten Zug hat, ist patt: remis. Pass darauf auf, wenn du auf Gewinn stehst! Setze Schwarz patt.
lesson-draws-2 = Ein König mit nur einem Springer oder Läufer kann einen einzelnen König nie mattsetzen, das ist also remis. Beende diese Partie mit einem Zug remis.
lesson-draws-3 = Kommt dieselbe Stellung dreimal vor, kann man Remis verlangen. Schwarz hat einen Turm mehr: Rette dich, indem du immer wieder Schach gibst.
lesson-draws-4 = Auch nach fünfzig Zügen beider Seiten ohne Schlagen und ohne Bauernzug kann man Remis verlangen. Man darf es auch vereinbaren. Dies ist der fünfzigste: Mach irgendeinen Zug.

## Your first mates

lesson-two-rooks = Zwei Türme
lesson-two-rooks-summary = Das Treppenmatt
lesson-two-rooks-1 = Ein Turm bewacht eine Reihe, der andere gibt auf der letzten Schach. Setze in einem Zug matt.
lesson-two-rooks-2 = Gib abwechselnd mit den Türmen Schach und dränge den König an den Rand. Kommt er einem Turm nahe, ziehe diesen auf seiner Reihe weit weg.
lesson-king-and-queen = König und Dame
lesson-king-and-queen-summary = Mach den Käfig kleiner
lesson-king-and-queen-1 = Allein kann die Dame nicht mattsetzen. Sie hat den König eingesperrt: Hole deinen König heran und setze dann matt. Vorsicht vor dem Patt.
lesson-king-and-queen-2 = Halte deine Dame einen Springerzug vom König entfernt und treibe ihn an den Rand. Lass ihm dort zwei Felder, sonst droht Patt. Hole deinen König und setze matt.
lesson-king-and-rook = König und Turm
lesson-king-and-rook-summary = Der König muss helfen
lesson-king-and-rook-1 = Stehen sich die Könige gegenüber, ist ein Turmschach entlang des Randes matt.
lesson-king-and-rook-2 = Gib von der Seite Schach, wenn sich die Könige gegenüberstehen, dann muss Schwarz zurück. Sonst folge mit deinem König oder mache einen Wartezug mit dem Turm.
`,"../../../locale/messages/de/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Offene Partie
setup-resume = Fortsetzen
setup-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
setup-variant = Variante
setup-play-as = Farbe
setup-either = Zufall
setup-two-people = Zu zweit
setup-level = Stufe
setup-level-is = Stufe: { $level }
setup-level-random = zufällige Züge
setup-level-first = erste Partien
setup-level-beginner = Anfänger
setup-level-casual = Hobbyspieler
setup-level-club = Vereinsspieler
setup-level-strong = starker Vereinsspieler
setup-level-master = Meister
setup-level-beyond = stärker als die meisten Meister
setup-level-full = volle Stärke
setup-clock = Uhr: Minuten + Sekunden pro Zug
setup-no-clock = Ohne
setup-own-clock = Andere Bedenkzeit
setup-coach = Trainer: vor groben Fehlern warnen
setup-evaluation = Zeigen, wer besser steht
setup-more = Weitere Optionen
setup-start = Mit einer FEN oder PGN beginnen
setup-name = Dein Name
setup-white-name = Name von Weiß
setup-black-name = Name von Schwarz
setup-odds = Vorgabe
setup-odds-none = Keine Vorgabe
setup-odds-pawn = Weiß gibt einen Bauern vor
setup-odds-pawn-and-move = Schwarz gibt einen Bauern vor
setup-odds-knight = Weiß gibt einen Springer vor
setup-odds-rook = Weiß gibt einen Turm vor
setup-odds-queen = Weiß gibt die Dame vor
setup-draws = Ferz und Remis
setup-draws-best = Spielt den besten Zug
setup-draws-avoid = Meidet das Remis
setup-draws-seek = Spielt auf Remis
setup-paced = Ferz lässt sich Zeit wie ein Mensch
setup-ponder = Bei voller Stärke rechnet Ferz auch in meiner Zeit
setup-play = Spielen
setup-new-to-chess = Neu im Schach?
setup-learn-first = Lerne zuerst die Züge.
setup-bad-clock = Schreibe die Bedenkzeit als 15+10 für 15 Minuten und 10 Sekunden pro Zug, als 40/90 für 40 Züge in 90 Minuten oder als 30s für 30 Sekunden.
setup-already-over = Hier gibt es nichts mehr zu spielen. { $ending }.
setup-null-move = In dieser Partie setzt eine Seite aus, deshalb lässt sie sich nicht fortsetzen.
setup-other-variant = Der Anfang gehört zu einer anderen Variante: { WORD($start) } statt { WORD($chosen) }.
setup-odds-with-start = Eine Vorgabe hat ihre eigene Anfangsstellung. Wähle die Vorgabe oder deine Stellung, nicht beides.
setup-fen-cube = Eine Raumschach-FEN hat fünf Ebenen mit fünf Reihen zu fünf Feldern und einen senkrechten Strich zwischen den Ebenen.
setup-fen-kings = { WORD($colour) } muss genau einen König haben.
setup-fen-check = { WORD($colour) } steht im Schach, ist aber nicht am Zug.
setup-fen-no-pieces = { WORD($colour) } hat keinen Stein, ist aber nicht am Zug.
setup-fen-pawn = Auf { $square } kann kein Bauer stehen.

## A game

play-clock = Uhr von { WORD($colour) }
play-captures = Hat erobert: { $pieces }
play-depth = Tiefe { $depth }
play-your-move = Du bist am Zug.
play-to-move = { WORD($colour) } ist am Zug.
play-check = Schach! { $turn }
play-thinking = Ferz denkt nach…
play-coach-looks = Der Trainer schaut…
play-hint-is = Tipp: { $san }
play-earlier = Du siehst einen früheren Zug.
play-back-to-game = Zurück zur Partie
play-disconnected = Die Partie wartet, bis Ferz wieder da ist.
play-unsaved = Diese Partie wird nicht gespeichert. { $cause }
play-reopened = Die beendete Partie bleibt erhalten. Mit einem Zug beginnt jetzt eine neue.
play-are-you-sure = Bist du sicher?
play-take-it-back = Zurücknehmen
play-keep-move = Zug behalten
play-ferz-offers = Ferz bietet Remis an.
play-offers = { WORD($colour) } bietet Remis an.
play-accept = Annehmen
play-decline = Ablehnen
play-may-claim = Du kannst Remis { $rule ->
    [repetition] wegen dreifacher Stellungswiederholung
    [seventy] nach der Siebzig-Züge-Regel
   *[fifty] nach der Fünfzig-Züge-Regel
} beanspruchen.
play-may-claim-with = Mit { $san } kannst du Remis { $rule ->
    [repetition] wegen dreifacher Stellungswiederholung
    [seventy] nach der Siebzig-Züge-Regel
   *[fifty] nach der Fünfzig-Züge-Regel
} beanspruchen.
play-claim = Remis beanspruchen
play-you-win = Du gewinnst!
play-ferz-wins = Ferz gewinnt.
play-review = Auswerten
play-analyse = Analysieren
play-again = Noch einmal
play-take-back = Zurück
play-redo = Vor
play-hint = Tipp
play-move-now = Zieh jetzt
play-draw = Remis
play-resign = Aufgeben
play-resign-question = Diese Partie aufgeben?
play-who-resigns = Wer gibt auf?
play-who-offers = Wer bietet Remis an?
play-coach = Trainer
play-evaluation = Bewertung
`,"../../../locale/messages/de/practice.ftl":`## Today's practice

practice-title = Heute üben
practice-card =
    { $kind ->
        [mistake] Aus deiner Partie
        [repertoire] Dein Repertoire
       *[puzzle] Aufgabe
    }
practice-kind =
    { $kind ->
        [mistake] Deine Fehler
        [repertoire] Repertoire
       *[puzzle] Aufgaben
    }
practice-column =
    { $column ->
        [due] Fällig
        [new] Neu
       *[done] Fertig
    }
practice-all = Alles üben
practice-new = neu
practice-left = Noch { $left }
practice-to-move = { WORD($side) } am Zug
practice-your-move = Was spielst du hier mit { WORD($side) }?
practice-played-against = Gegen { $name } hast du { $move } gespielt – finde einen besseren Zug.
practice-right = { $move } ist dein Zug
practice-again =
    { $days ->
        [0] Das kommt heute noch einmal.
        [1] Das kommt morgen wieder.
        [one] Das kommt in { $days } Tag wieder.
       *[other] Das kommt in { $days } Tagen wieder.
    }
practice-next-due =
    { $days ->
        [1] Die nächste Wiederholung ist morgen.
        [one] Die nächste Wiederholung ist in { $days } Tag.
       *[other] Die nächste Wiederholung ist in { $days } Tagen.
    }
practice-drop = Nie wieder fragen
practice-dropped = Diese Stellung kommt nicht wieder.
practice-finished = Fertig für heute. Gut gemacht!
practice-nothing = Heute gibt es nichts zu üben
practice-get-mistake = Hol deine Partien und übe an deinen eigenen Fehlern
practice-get-repertoire = Leg ein Repertoire an und übe deine Eröffnungen
practice-more = Mehr neue Stellungen
practice-puzzles = Aufgaben lösen
`,"../../../locale/messages/de/puzzles.ftl":`## Rated puzzles

tactics-task = Finde den besten Zug für { WORD($side) }
tactics-after = Dein Gegner zog { $move }.
tactics-go-on = Richtig! Die Antwort ist { $reply }. Weiter so.
tactics-solved = { $move } – gelöst!
tactics-skip = Auslassen
tactics-analyse = Analysieren
tactics-rated = Aufgabe { $id }, Wertung { $rating }
tactics-rated-about = Aufgabe { $id }, Wertung etwa { $rating }
tactics-unrated = Diese Aufgabe hattest du schon, deine Wertung bleibt also gleich.
tactics-rating = Deine Wertung
tactics-provisional = Sicher ist das erst nach weiteren Aufgaben.
tactics-was-solved = Aufgabe { $id }, gelöst
tactics-was-failed = Aufgabe { $id }, nicht gelöst
tactics-theme = Thema
tactics-themes = Themen der Aufgaben
tactics-any-theme = Alle Themen
tactics-level = Schwierigkeit
tactics-level-name =
    { $level ->
        [easiest] Sehr leicht
        [easier] Leichter
        [harder] Schwerer
        [hardest] Sehr schwer
       *[normal] Normal
    }
tactics-sources = Welche Aufgaben
tactics-source =
    { $source ->
        [shipped] Von Ferz
        [made] Aus deinen Dateien
        [imported] Importiert
       *[all] Alle
    }
tactics-group =
    { $group ->
        [motif] Motive
        [mate] Mattbilder
        [phase] Phasen
        [length] Länge
        [goal] Ziele
       *[origin] Partien
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } Aufgabe
       *[other] { $count } Aufgaben
    }
tactics-solved-of = Gelöst: { $solved } von { $attempted }
tactics-no-such = Diese Aufgabe gibt es nicht.
tactics-none = Solche Aufgaben gibt es noch nicht.
tactics-add = Mehr Aufgaben
tactics-add-about = Ferz findet Aufgaben in jeder PGN-Datei mit Partien und liest die Aufgaben von lichess aus einer CSV-Datei.
tactics-choose-file = Datei wählen
tactics-stop = Anhalten
tactics-solve-them = Aufgaben lösen
tactics-searched = Durchsuchte Partien: { $games }
tactics-added = Neue Aufgaben: { $added }. Schon vorhanden: { $known }. Nicht lesbar: { $bad }.
tactics-bad-line = Zeile { $line } ist keine Aufgabe mit einer Stellung und erlaubten Zügen.
tactics-wrong-file = Die Datei enthält weder Partien in PGN noch Aufgaben in CSV.
tactics-too-large = Die Datei ist für den Browser zu groß. Nimm "ferz puzzles import" oder "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Vorgerückter Bauer
theme-attackingF2F7 = Angriff auf f2 oder f7
theme-attraction = Hinlenkung
theme-capturingDefender = Verteidiger beseitigen
theme-castling = Rochade
theme-clearance = Räumung
theme-collinearMove = Zug auf derselben Linie
theme-defensiveMove = Verteidigungszug
theme-deflection = Ablenkung
theme-discoveredAttack = Abzugsangriff
theme-discoveredCheck = Abzugsschach
theme-doubleCheck = Doppelschach
theme-enPassant = En passant
theme-exposedKing = Offener König
theme-fork = Gabel
theme-hangingPiece = Hängende Figur
theme-interference = Unterbrechung
theme-intermezzo = Zwischenzug
theme-kingsideAttack = Angriff am Königsflügel
theme-pin = Fesselung
theme-promotion = Umwandlung
theme-queensideAttack = Angriff am Damenflügel
theme-quietMove = Stiller Zug
theme-sacrifice = Opfer
theme-skewer = Spieß
theme-trappedPiece = Gefangene Figur
theme-underPromotion = Unterverwandlung
theme-xRayAttack = Röntgenangriff
theme-zugzwang = Zugzwang
theme-mate = Matt
theme-mateIn1 = Matt in 1
theme-mateIn2 = Matt in 2
theme-mateIn3 = Matt in 3
theme-mateIn4 = Matt in 4
theme-mateIn5 = Matt in 5 oder mehr
theme-anastasiaMate = Anastasias Matt
theme-arabianMate = Arabisches Matt
theme-backRankMate = Grundreihenmatt
theme-balestraMate = Balestra-Matt
theme-blindSwineMate = Matt der blinden Schweine
theme-bodenMate = Bodens Matt
theme-cornerMate = Matt in der Ecke
theme-doubleBishopMate = Läuferpaarmatt
theme-dovetailMate = Cozios Matt
theme-epauletteMate = Epaulettenmatt
theme-hookMate = Hakenmatt
theme-killBoxMate = Kastenmatt
theme-morphysMate = Morphys Matt
theme-operaMate = Opernmatt
theme-pillsburysMate = Pillsburys Matt
theme-smotheredMate = Ersticktes Matt
theme-swallowstailMate = Schwalbenschwanzmatt
theme-triangleMate = Dreiecksmatt
theme-vukovicMate = Vuković-Matt
theme-opening = Eröffnung
theme-middlegame = Mittelspiel
theme-endgame = Endspiel
theme-pawnEndgame = Bauernendspiel
theme-knightEndgame = Springerendspiel
theme-bishopEndgame = Läuferendspiel
theme-rookEndgame = Turmendspiel
theme-queenEndgame = Damenendspiel
theme-queenRookEndgame = Endspiel mit Dame und Turm
theme-oneMove = Ein Zug
theme-short = Zwei Züge
theme-long = Drei Züge
theme-veryLong = Vier oder mehr Züge
theme-equality = Ausgleich
theme-advantage = Vorteil
theme-crushing = Entscheidender Vorteil
theme-master = Partie eines Meisters
theme-masterVsMaster = Meister gegen Meister
theme-superGM = Weltspitze
`,"../../../locale/messages/de/reasons.ftl":`### Warum ein Zug gut oder schlecht ist.

## Satzteile

reason-piece =
    { $case ->
       *[subject] { WORD($piece, form: "the") }
        [object] { WORD($piece, form: "the-acc") }
    } auf { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } und { $second }
reason-plain = { $head }.
reason-detail = { $head }: { CAPITAL($detail) }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, beginnend mit { $line }.
reason-stance =
    { $stance ->
       *[allows] Erlaubt
        [misses] Übersieht
        [finds] Findet
    } { $what }

## Bewertungen. Das Verb steht vorn, da stets etwas vorausgeht.

reason-level = ist die Stellung ausgeglichen ({ $score })
reason-lead =
    steht { WORD($side) } { $degree ->
       *[slight] etwas besser
        [clear] klar besser
        [winning] auf Gewinn
    } ({ $score })
reason-forced-mate = kann { WORD($side) } das Matt erzwingen
reason-with = Mit { $line } { $standing }.
reason-now = Jetzt { $standing }.
reason-best = { $line } war am besten.

## Matt und Remis

reason-mate =
    ein Matt in { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
reason-back-rank-mate =
    ein Grundreihenmatt in { $count ->
        [one] einem Zug
       *[other] { $count } Zügen
    }
reason-draw =
    Erlaubt ein Remis durch { $rule ->
        [stalemate] Patt
        [repetition] Stellungswiederholung
        [fifty] die 50-Züge-Regel
       *[dead] eine tote Stellung
    }
reason-stalemate = Patt: { WORD($side) } steht nicht im Schach und hat keinen erlaubten Zug.

## Taktik

reason-motif =
    { $tactic ->
        [fork] eine Gabel
        [pin] eine Fesselung
        [skewer] einen Spieß
        [discovered_attack] einen Abzugsangriff
        [double_check] ein Doppelschach
        [removed_defender] die Beseitigung eines Verteidigers
       *[promotion] eine Umwandlung
    }
reason-trap =
    { $stance ->
       *[allows] Erlaubt
        [misses] Übersieht
        [finds] Findet
    } einen Figurenfang
reason-material =
    { $stance ->
       *[allows] Verliert Material
        [misses] Übersieht einen Materialgewinn
        [finds] Findet einen Materialgewinn
    }
reason-fork = nach { $line } greift { $attacker } { $targets } an
reason-pin = nach { $line } ist { $pinned } gefesselt, denn dahinter steht { $behind }
reason-pinned-guard = nach { $line } ist { $pinned } gefesselt und kann nicht auf { $square } schlagen, denn dahinter steht { $behind }
reason-skewer = nach { $line } greift { $attacker } { $front } an, und dahinter steht { $behind }
reason-discovery = nach { $line } hat { $attacker } freie Bahn auf { $target }
reason-double-check = nach { $line } geben { $checkers } zugleich Schach
reason-trapped = nach { $line } ist { $piece } angegriffen und hat kein sicheres Feld
reason-takes-guard = { $line } schlägt einen Stein, der { $guarded } deckt
reason-threatens = { $line } droht { $mate }
reason-attacks = { $line } greift { $targets } an
reason-attacks-shield = { $line } greift { $front } an, und dahinter steht { $behind }
reason-deflects = { $line } lenkt { $guard } davon ab, { $guarded } zu decken
reason-free =
    { $stance ->
       *[misses] Übersieht
        [finds] Sieht
    }, dass { $piece } ungedeckt ist.
reason-takeable =
    { $stance ->
       *[misses] Übersieht
        [finds] Sieht
    }, dass man { $piece } mit Gewinn schlagen kann.
reason-hangs = Stellt { $piece } ein.
reason-undefended = Lässt { $piece } ungedeckt.
reason-cheaper = Lässt zu, dass { $attacker } { $piece } schlägt.
reason-outnumbered = Lässt { $piece } ohne genügend Deckung.
reason-bad-trade = Ein schlechter Tausch auf { $square }.
reason-no-recapture = Schlägt nicht zurück: { $line } nimmt { $piece }.

## Was gewonnen wird

reason-one =
    { $piece ->
        [queen] die Dame
       *[other] { WORD($piece, form: "a-acc") }
    }
reason-several =
    { $count ->
        [2] zwei
        [3] drei
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } für { $given }
reason-some-material = Material
reason-wins =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } { $won } gewinnen.
       *[does] Mit { $line } gewinnt { WORD($side) } { $won }.
    }
reason-promotes =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um.
    }
reason-promotes-for =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln und dafür { $given } geben.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um und gibt dafür { $given }.
    }
reason-promotes-and-wins =
    { $mood ->
        [would] Mit { $line } würde { WORD($side) } einen Bauern umwandeln und { $won } gewinnen.
       *[does] Mit { $line } wandelt { WORD($side) } einen Bauern um und gewinnt { $won }.
    }
reason-counting = Was eben geschlagen wurde, ist mitgezählt.
reason-anyway = Das bekommt { WORD($side) } auch nach { $line }, gewinnt dann aber insgesamt weniger.

## Stille Fehler

reason-threat = Übersieht die Drohung { $line }.
reason-better-plan = Verpasst einen stärkeren Plan
reason-king-attack = Erlaubt einen Königsangriff
reason-is-besieged = nach { $line } wird { $piece } bedrängt, denn { $count } Figuren, darunter die Dame, zielen auf seine Nachbarfelder
reason-weak-king = Schwächt den König
reason-is-bare = nach { $line } hat { $piece } auf der { $file }-Linie keinen Bauern in der Nähe
reason-checks = Setzt den König Schachgeboten aus
reason-no-castling = Verliert das Rochaderecht
reason-passed-pawn = Erlaubt einen Freibauern
reason-is-passed = nach { $line } ist { $piece } ein Freibauer
reason-runner = Lässt einen Freibauern laufen
reason-is-far =
    nach { $line } ist { $piece } nur { $count ->
        [one] einen Schritt
       *[other] { $count } Schritte
    } von der Umwandlung entfernt
reason-weak-pawn = Schwächt die Bauern
reason-is-doubled = nach { $line } ist { $piece } ein Doppelbauer
reason-is-isolated = nach { $line } ist { $piece } isoliert
reason-into-pin = Erlaubt eine Fesselung
reason-passive = Lässt eine Figur passiv stehen
reason-is-shut-in = nach { $line } hat { $piece } höchstens ein sicheres Zugfeld
reason-tempo = Lässt eine Figur vertreiben
reason-invasion = Lässt den Gegner eindringen
reason-has-entered = nach { $line } steht { $piece } im feindlichen Lager
reason-outpost = Gibt ein starkes Feld auf
reason-is-outpost = nach { $line } kann { $piece } von keinem Bauern vertrieben werden
reason-bishop-pair = Gibt das Läuferpaar auf
reason-has-pair = nach { $line } hat nur { WORD($side) } zwei Läufer
reason-pawn-ending = Wickelt ins Bauernendspiel ab
reason-queen-trade = Lässt den Damentausch zu

## Lob

reason-sacrifice = Opfert { $piece }: Nach { $line } { $standing }.
reason-mating-sacrifice = Opfert { $piece }, und die Annahme führt zum Matt: { $line }.
reason-only-move = Der einzige gute Zug: Nach dem nächstbesten, { $line }, { $standing }.
`,"../../../locale/messages/de/repertoire.ftl":`### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Dein Repertoire mit Weiß
repertoire-title-black = Dein Repertoire mit Schwarz
repertoire-side = Deine Farbe
repertoire-positions =
    { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    }
repertoire-practise = Üben
repertoire-analyse = Analysieren
repertoire-start = Anfang
repertoire-usual-start = Zur Grundstellung
repertoire-views = Ansicht
repertoire-tab-moves = Züge
repertoire-tab-chapters = Kapitel
repertoire-tab-gaps = Lücken
repertoire-tab-games = Partien
repertoire-tab-engine = Engine
repertoire-empty = Spiel deine Eröffnungen auf dem Brett und füge sie hinzu, oder importiere eine PGN-Datei oder eine Lichess-Studie. Du kannst sie auf diese Seite ziehen.
repertoire-own-moves = Dein Zug
repertoire-reply-moves = Abgedeckte Antworten
repertoire-own-none = Noch keiner. Spiel einen und füge ihn hinzu.
repertoire-reply-none = Noch keine.
repertoire-others = Auch in gespeicherten Partien gespielt
repertoire-transposes = Geht in deine Varianten über.
repertoire-warning = Steht als Warnung da und wird nicht geübt.
repertoire-add =
    { $count ->
        [one] { $count } Zug hinzufügen
       *[other] { $count } Züge hinzufügen
    }
repertoire-add-none = Variante hinzufügen
repertoire-comment = Kommentar
repertoire-save = Speichern
repertoire-delete = { $name } löschen
repertoire-deleted = { $name } gelöscht.
repertoire-rename = { $name } umbenennen
repertoire-read = { $name } auf dem Analysebrett öffnen
repertoire-new-chapter = Neues Kapitel aus dieser Variante
repertoire-chapter-name = Name des Kapitels
repertoire-unnamed = Kapitel ohne Namen
repertoire-more = Mehr zeigen
repertoire-import-added =
    { $count ->
        [one] { $count } Kapitel importiert.
       *[other] { $count } Kapitel importiert.
    }
repertoire-import-extended =
    { $count ->
        [one] { $count } Kapitel ergänzt.
       *[other] { $count } Kapitel ergänzt.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } Kapitel war schon da.
       *[other] { $count } Kapitel waren schon da.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } Kapitel wurde ausgelassen.
       *[other] { $count } Kapitel wurden ausgelassen.
    }
repertoire-changed = Dein Repertoire wurde anderswo geändert und zeigt das jetzt. Sieh nach und versuch es noch einmal.
repertoire-full = Nichts wurde hinzugefügt, denn ein Repertoire hat Grenzen. Kapitel: { $chapters }. Züge: { $moves }. Eine Datei mit ganzen Partien gehört unter Partien.
repertoire-unreadable = Ein Kapitel ist beschädigt oder zu groß, daher wurde nichts geändert.

## Beside the stored games and the engine

repertoire-source = Gezählte Partien
repertoire-own-games = Deine eigenen Partien
repertoire-gaps-about = Die häufigsten Züge, auf die du keine Antwort hast.
repertoire-gaps-none = Keine gespeicherte Partie hat einen Zug, der deinen Varianten fehlt.
repertoire-sample = Nur die zuletzt hinzugefügten Partien zählen: { $count }.
repertoire-share = { $share } dort
repertoire-player = Dein Name in den Partien
repertoire-games-none = Keine deiner Partien mit dieser Farbe berührt dein Repertoire. Gib oben deinen Namen ein oder hol deine Partien:
repertoire-by-player = du wichst ab
repertoire-by-opponent = der Gegner wich ab
repertoire-by-end = bis zum Ende gefolgt
repertoire-left-player = Du spieltest { $move } statt { $expected }
repertoire-left-opponent = Dein Gegner spielte { $move } statt { $expected }
repertoire-left-end = Deine Variante endete vor { $move }
repertoire-never-left = Die Partie endete in deinen Varianten
repertoire-newer = Neuere
repertoire-older = Ältere
repertoire-checked = Geprüfte Züge: { $checked } von { $moves }
repertoire-check = Mit der Engine prüfen
repertoire-stop = Anhalten
repertoire-sound = Die Engine beanstandet keinen der geprüften Züge.
repertoire-fault = { $score } nach { $refutation }. Besser ist { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Auf einen Gegner vorbereiten
prepare-about = Aus seinen gespeicherten Partien: was er spielt, wo er fehlgreift und wo das auf dein Repertoire trifft. Importiere seine Partien zuerst unter Partien.
prepare-name = Name des Gegners
prepare-side = Dein Gegner hat
prepare-all-games = Alle gespeicherten Partien
prepare-since = Seit dem Jahr (optional)
prepare-go = Vorbereiten
prepare-change = Ändern
prepare-none-white = „{ $name }“ hat in keiner dieser Partien Weiß.
prepare-none-black = „{ $name }“ hat in keiner dieser Partien Schwarz.
prepare-as-white = { $name } mit Weiß
prepare-as-black = { $name } mit Schwarz
prepare-score = holt { $share }
prepare-theirs = Was dein Gegner hier spielt
prepare-against = Was hier gegen ihn gespielt wurde
prepare-no-moves = Keine seiner Partien geht in den ersten zwanzig Zügen von hier weiter.
prepare-kept = In deinem Repertoire
prepare-findings = Befunde
prepare-openings = Wie er eröffnet
prepare-lines = Hauptvarianten
prepare-weaknesses = Wo er schlecht abschneidet
prepare-weaknesses-about = Deutlich unter seinem Schnitt, in mindestens fünf Partien. Manches davon ist Zufall.
prepare-novelties = Wo er die Theorie verlässt
prepare-novelties-about = Theorie sind die benannten Eröffnungen und jede Stellung aus drei anderen gespeicherten Partien.
prepare-faults = Gewohnheiten, die die Engine beanstandet
prepare-uncovered = Was deinem Repertoire fehlt
prepare-surprises = Deine Züge, die er nicht kennt
prepare-no-repertoire = Leg ein Repertoire an, um zu sehen, wo es auf seine Partien trifft.

## The tree that grows under a position

tree-none = Lass unter dieser Stellung einen Baum wachsen: Ferz verlängert die wichtigsten Varianten und behält alles, was es findet. Das geht weiter, wenn du den Tab schließt.
tree-not-here = Der Baum hat hier noch keinen Zug.
tree-grow = Wachsen
tree-time = Wie lange
tree-effort = Aufwand je Stellung
tree-quick = Schnell
tree-normal = Normal
tree-deep = Tief
tree-growing = Wächst: { $count } neu, noch { $time }.
tree-root = Zur Wurzel
tree-positions =
    { $count ->
        [one] { $count } Stellung untersucht
       *[other] { $count } Stellungen untersucht
    }
tree-preferred = { $move } bevorzugen
tree-ignored = { $move } ignorieren
tree-add-line = Diese Variante zum Baum hinzufügen
`,"../../../locale/messages/de/review.ftl":`### Eine geprüfte Partie, ihre Aufgaben und die Offline-Berichte.

review-working = Die Partie wird ausgewertet …
review-stopped = Die Auswertung wurde abgebrochen.
review-nothing = Es gibt noch keine Partie zum Auswerten.
review-no-moves = Diese Partie hat keine Züge.
review-help = Blättere mit den Pfeilen, oder wähle einen Zug oder einen Punkt im Diagramm.
review-side = { WORD($side) }
review-percent = { $number }\xA0%
review-accuracy = Genauigkeit
review-graph = Die Gewinnchancen von Weiß im Lauf der Partie
review-phase =
    { $phase ->
        [opening] Eröffnung
        [middlegame] Mittelspiel
       *[endgame] Endspiel
    }
review-remarks = Das Urteil
review-count-brilliant =
    { $count } { $count ->
        [one] brillanter Zug
       *[other] brillante Züge
    }
review-count-great =
    { $count } { $count ->
        [one] starker Zug
       *[other] starke Züge
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] Ungenauigkeit
       *[other] Ungenauigkeiten
    }
review-count-mistake =
    { $count } { $count ->
        [one] Fehler
       *[other] Fehler
    }
review-count-blunder =
    { $count } { $count ->
        [one] grober Fehler
       *[other] grobe Fehler
    }
review-is-book = { $move } ist ein Theoriezug
review-is-forced = { $move } ist erzwungen
review-is-brilliant = { $move } ist brillant
review-is-great = { $move } ist ein starker Zug
review-is-best = { $move } ist der beste Zug
review-is-good = { $move } ist gut
review-is-inaccuracy = { $move } ist ungenau
review-is-mistake = { $move } ist ein Fehler
review-is-blunder = { $move } ist ein grober Fehler
review-was-best = { $move } war am besten ({ $score }).
review-cost =
    { $move } kostet { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    } Gewinnchance.
review-line-why = Warum
review-line-better = Besser
review-next-fault = Nächster Fehler
review-practise = Aufgaben für { WORD($side) }
review-analyse = Analysieren
review-download = Herunterladen

## Aufgaben

puzzle-title = Lerne aus deinen Fehlern
puzzle-working = Aufgaben werden erstellt …
puzzle-none = Diese Partie ergibt keine Aufgabe: Bei keinem der Fehler hätte ein besserer Zug sie klar gewonnen oder gerettet.
puzzle-back = Zurück zur Auswertung
puzzle-goal-win = { WORD($side) } zieht und gewinnt
puzzle-goal-save = { WORD($side) } zieht und rettet die Partie
puzzle-task = In der Partie geschah { $move } – finde einen besseren Zug.
puzzle-best = { $move } ist der beste Zug
puzzle-as-good = { $move } ist auch gut
puzzle-wrong = { $move } ist es nicht. Versuch es noch einmal.
puzzle-same = { $move } ist der Partiezug. Versuch es noch einmal.
puzzle-illegal = Das ist hier kein erlaubter Zug, oder er ist mehrdeutig.
puzzle-hint = Tipp
puzzle-hint-given = Zieh den Stein auf { $square }.
puzzle-solution = Lösung
puzzle-next = Weiter
puzzle-game = In der Partie ansehen
puzzle-game-against = In der Partie gegen { $name } ansehen
puzzle-number = Aufgabe { $number } von { $total }
puzzle-solved = { $count } gelöst
puzzle-all-solved = alle gelöst!
puzzle-outcome =
    Aufgabe { $number }: { $outcome ->
        [solved] gelöst
        [helped] mit Hilfe gelöst
        [shown] Lösung angesehen
        [tried] begonnen
       *[new] neu
    }

## Berichte

report-credit = Ausgewertet von { $engine }. Das Brett ist chessground, mit Figuren von Colin M. L. Burnett, unter der GPL.
report-all-games = Alle Partien
report-games = Ausgewertete Partien
report-habits-of = Gewohnheiten und Aufgaben von { $name }
report-game = Partie
report-game-count = Partien
report-players = Weiß und Schwarz
report-result = Ergebnis
report-accuracy = Genauigkeit
report-faults =
    { $fault ->
        [inaccuracy] Ungenauigkeiten
        [mistake] Fehler
       *[blunder] Grobe Fehler
    }
report-course = Verlauf
report-opening = Eröffnung
report-record =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = mittlere Genauigkeit { $accuracy }
report-costliest = Dies sind die teuersten von { $total }.
report-error-means = Gezählt werden Fehler und grobe Fehler.
report-by-cause = Nach Ursache
report-by-phase = Nach Phase
report-by-clock = Nach Restzeit
report-by-opening = Nach Eröffnung
report-allowed = Erlaubt
report-missed = Verpasst
report-moves = Züge
report-errors = Fehler
report-rate = In 100 Zügen
report-tactic =
    { $tactic ->
        [hanging_piece] Hängende Figur
        [hanging_pawn] Hängender Bauer
        [bad_trade] Schlechter Tausch
        [fork] Gabel
        [pin] Fesselung
        [skewer] Spieß
        [discovered_attack] Abzugsangriff
        [double_check] Doppelschach
        [trapped_piece] Gefangene Figur
        [removed_defender] Beseitigter Verteidiger
        [back_rank_mate] Grundreihenmatt
        [mate] Matt
        [promotion] Umwandlung
        [stalemate] Patt
       *[material] Anderer Materialgewinn
    }
report-flaw =
    { $flaw ->
        [threat] Übersehene Drohung
        [king_safety] Königssicherheit
        [passed_pawn] Freibauer
        [weak_pawn] Schwacher Bauer
        [passive_piece] Passive Figur
        [active_piece] Starkes Feld
       *[exchange] Falscher Abtausch
    }
report-unexplained = Keine Ursache gefunden
report-time-left =
    { $range ->
        [0] Unter 10 Sekunden
        [1] 10 bis 30 Sekunden
        [2] 30 bis 60 Sekunden
        [3] 1 bis 3 Minuten
        [4] 3 bis 10 Minuten
       *[5] 10 Minuten oder mehr
    }
report-opening-as = { $opening }, mit { WORD($side) }
report-no-opening = Namenlose Eröffnung
`,"../../../locale/messages/de/rules.ftl":`### The rules of the variants.

rules-play = { WORD($variant) } spielen
rules-link = Regeln
rules-chess960-summary = Die Grundreihe wird gemischt.
rules-chess960-1 = Die Figuren hinter den Bauern beginnen in einer von 960 Aufstellungen, für beide Seiten in derselben.
rules-chess960-2 = Zum Rochieren ziehst du den König auf seinen Turm. Beide landen dort, wo sie im Schach landen würden.
rules-chess960-3 = Alles andere ist wie im Schach.
rules-antichess-summary = Wer alle Steine verliert, gewinnt.
rules-antichess-1 = Du gewinnst, wenn du keinen Stein oder keinen Zug mehr hast.
rules-antichess-2 = Wenn du schlagen kannst, musst du es tun. Unter mehreren Schlagzügen darfst du wählen.
rules-antichess-3 = Der König ist eine gewöhnliche Figur: Es gibt kein Schach und keine Rochade, und ein Bauer darf zum König werden.
rules-antichess-4 = Dreimal dieselbe Stellung oder fünfzig Züge ohne Schlagen und Bauernzug sind remis. Ebenso eine Partie, in der nur Läufer übrig sind, die sich nie begegnen können.
rules-chaturanga-summary = Der Vorfahr des Schachs, mit Elefanten.
rules-chaturanga-1 = Es gewinnt, wer mattsetzt oder dem Gegner keinen Zug lässt. Ein König, der allein bleibt, spielt weiter.
rules-chaturanga-2 = König, Türme und Springer ziehen wie im Schach. Es gibt keine Rochade.
rules-chaturanga-3 = Dreimal dieselbe Stellung oder siebzig Züge ohne Schlagen und Bauernzug sind remis.
rules-chaturanga-queen = Der Fers, geschrieben Q, zieht ein Feld schräg.
rules-chaturanga-bishop = Der Elefant, geschrieben B, springt genau zwei Felder schräg, über alles hinweg.
rules-chaturanga-pawn = Ein Bauer macht nie einen Doppelschritt und wird auf der letzten Reihe zum Fers.
rules-raumschach-summary = Schach in drei Dimensionen.
rules-raumschach-1 = Die fünf Bretter sind die Ebenen eines Würfels, von A unten bis E oben. Ein Feld heißt nach Ebene, Linie und Reihe, etwa Cc3, ein Zug nach seinen beiden Feldern.
rules-raumschach-2 = Matt gewinnt. Es gibt weder Rochade noch Doppelschritt noch en passant.
rules-raumschach-3 = Remis sind Patt, zwei blanke Könige, dreimal dieselbe Stellung und fünfzig Züge ohne Schlagen und Bauernzug.
rules-raumschach-rook = Ein Turm ändert entweder Ebene, Linie oder Reihe: Er zieht durch die Flächen seines Feldes.
rules-raumschach-bishop = Ein Läufer ändert zwei davon um gleich viel: Er zieht durch die Kanten.
rules-raumschach-unicorn = Ein Einhorn ändert alle drei um gleich viel: Es zieht durch die Ecken.
rules-raumschach-queen = Die Dame zieht wie jede dieser drei Figuren, der König einen Schritt in dieselben Richtungen.
rules-raumschach-knight = Ein Springer springt zwei Felder entlang einer Achse und eines entlang einer anderen.
rules-raumschach-pawn = Ein Bauer zieht eine Reihe vor oder eine Ebene auf den Gegner zu. Von Cc3 aus schlägt ein weißer Bauer auf Cb4, Cd4, Db3, Dd3 und Dc4. Auf der Reihe, auf der der gegnerische König begann, wird er in jede Figur außer dem König umgewandelt.
`,"../../../locale/messages/de/shell.ftl":`### What surrounds every page, and the board.

shell-play = Spielen
shell-learn = Lernen
shell-coach = Trainer
shell-coach-coach = Start
shell-coach-practice = Üben
shell-coach-insights = Einblicke
shell-coach-puzzles = Aufgaben
shell-coach-repertoire = Repertoire
shell-analysis = Analyse
shell-games = Partien
shell-new-game = Neue Partie
shell-you = Du
shell-settings = Einstellungen
shell-language = Sprache
shell-language-auto = Die des Browsers
shell-model-written = Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten.
shell-theme = Design
shell-theme-auto = Wie das System
shell-theme-light = Hell
shell-theme-dark = Dunkel
shell-sound = Ton
shell-close = Schließen
shell-cancel = Abbrechen
shell-undo = Rückgängig
shell-back = Zurück
shell-retry = Noch einmal versuchen
shell-loading = Wird geladen…
shell-error = Das hat nicht geklappt
shell-no-such-page = Diese Seite gibt es nicht.
shell-not-sent = Ferz konnte das nicht lesen.
shell-unexpected = Die Seite hat einen Fehler. Lade sie neu: Deine Arbeit ist gespeichert.
shell-connection-lost = Verbinde neu… Läuft „ferz serve“ noch?
shell-connection-locked = Öffne die ganze Adresse, die „ferz serve“ ausgegeben hat.

## The board

board-label = Schachbrett. Die Pfeiltasten wechseln das Feld; die Eingabetaste nimmt eine Figur auf und setzt sie ab.
board-cube-label = Fünf Ebenen. Die Pfeiltasten wechseln das Feld, Bild auf und Bild ab die Ebene.
board-cube-legend = A ist der Boden des Würfels, E die Decke. Zeige auf ein Feld, um die darüber und darunter zu sehen.
board-level = Ebene { $level }
board-piece = { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
    [neuter] { WORD($colour, form: "neuter") }
   *[masculine] { WORD($colour, form: "masculine") }
} { WORD($piece) }
board-promote = In { WORD($piece, form: "a-acc") } umwandeln
board-picked-up = Von { $square } aufgenommen
board-flip = Brett drehen
board-first = Anfang der Partie
board-previous = Voriger Zug
board-next = Nächster Zug
board-last = Letzter Zug
board-moves = Züge
board-type-move = Zug eingeben
`,"../../../locale/messages/de/words.ftl":`### Figuren, Seiten und Varianten, für WORD(). Die Leser werden geduzt.

word-pawn = Bauer
    .the = der Bauer
    .the-acc = den Bauern
    .the-dat = dem Bauern
    .a = ein Bauer
    .a-acc = einen Bauern
    .a-dat = einem Bauern
    .your = dein Bauer
    .your-acc = deinen Bauern
    .your-dat = deinem Bauern
    .no-acc = keinen Bauern
    .plural = Bauern
    .gender = masculine
word-knight = Springer
    .the = der Springer
    .the-acc = den Springer
    .the-dat = dem Springer
    .a = ein Springer
    .a-acc = einen Springer
    .a-dat = einem Springer
    .your = dein Springer
    .your-acc = deinen Springer
    .your-dat = deinem Springer
    .no-acc = keinen Springer
    .plural = Springer
    .gender = masculine
word-bishop = Läufer
    .the = der Läufer
    .the-acc = den Läufer
    .the-dat = dem Läufer
    .a = ein Läufer
    .a-acc = einen Läufer
    .a-dat = einem Läufer
    .your = dein Läufer
    .your-acc = deinen Läufer
    .your-dat = deinem Läufer
    .no-acc = keinen Läufer
    .plural = Läufer
    .gender = masculine
word-rook = Turm
    .the = der Turm
    .the-acc = den Turm
    .the-dat = dem Turm
    .a = ein Turm
    .a-acc = einen Turm
    .a-dat = einem Turm
    .your = dein Turm
    .your-acc = deinen Turm
    .your-dat = deinem Turm
    .no-acc = keinen Turm
    .plural = Türme
    .gender = masculine
word-queen = Dame
    .the = die Dame
    .the-acc = die Dame
    .the-dat = der Dame
    .a = eine Dame
    .a-acc = eine Dame
    .a-dat = einer Dame
    .your = deine Dame
    .your-acc = deine Dame
    .your-dat = deiner Dame
    .no-acc = keine Dame
    .plural = Damen
    .gender = feminine
word-king = König
    .the = der König
    .the-acc = den König
    .the-dat = dem König
    .a = ein König
    .a-acc = einen König
    .a-dat = einem König
    .your = dein König
    .your-acc = deinen König
    .your-dat = deinem König
    .no-acc = keinen König
    .plural = Könige
    .gender = masculine
word-unicorn = Einhorn
    .the = das Einhorn
    .the-acc = das Einhorn
    .the-dat = dem Einhorn
    .a = ein Einhorn
    .a-acc = ein Einhorn
    .a-dat = einem Einhorn
    .your = dein Einhorn
    .your-acc = dein Einhorn
    .your-dat = deinem Einhorn
    .no-acc = kein Einhorn
    .plural = Einhörner
    .gender = neuter
word-elephant = Elefant
    .the = der Elefant
    .the-acc = den Elefanten
    .the-dat = dem Elefanten
    .a = ein Elefant
    .a-acc = einen Elefanten
    .a-dat = einem Elefanten
    .your = dein Elefant
    .your-acc = deinen Elefanten
    .your-dat = deinem Elefanten
    .no-acc = keinen Elefanten
    .plural = Elefanten
    .gender = masculine
word-ferz = Fers
    .the = der Fers
    .the-acc = den Fers
    .the-dat = dem Fers
    .a = ein Fers
    .a-acc = einen Fers
    .a-dat = einem Fers
    .your = dein Fers
    .your-acc = deinen Fers
    .your-dat = deinem Fers
    .no-acc = keinen Fers
    .plural = Ferse
    .gender = masculine
word-white = Weiß
    .masculine = weißer
    .feminine = weiße
    .neuter = weißes
word-black = Schwarz
    .masculine = schwarzer
    .feminine = schwarze
    .neuter = schwarzes

word-chess = Schach
word-chess960 = Chess960
word-antichess = Räuberschach
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } auf { $square }
`,"../../../locale/messages/en/analysis.ftl":`### The analysis board.

analysis-untitled = Unnamed board
analysis-empty = Move the pieces, or paste or drop a FEN or a PGN.
analysis-boards = Boards
analysis-new = New
analysis-new-board = New board
analysis-open = Open
analysis-save = Save
analysis-edit = Edit
analysis-play = Play from here
analysis-done = Done
analysis-redo = Redo
analysis-notes = Notes
analysis-comment = Comment
analysis-comment-on = Comment on { $move }
analysis-comment-before = Comment before { $move }
analysis-comment-start = Comment on the start
analysis-promote = Promote variation
analysis-main-line = Main line
analysis-make-main-line = Make main line
analysis-delete = Delete
analysis-delete-from-here = Delete from here
analysis-deleted =
    { $count ->
        [one] Deleted { $count } move.
       *[other] Deleted { $count } moves.
    }
analysis-previous-kept = Your other analysis is kept under Boards.
analysis-changed = This board has changed elsewhere, and now shows that. Look, and try again.
analysis-played = This game stays as it was played. You can change its moves on a copy.
analysis-twin = Your games already have this very game.
analysis-too-large = That is more than a game can hold, so nothing was changed.
analysis-full = A board holds at most { $most } moves, variations included.
analysis-unkept = This board lasts only until Ferz stops, so download what you need. { $why }
analysis-no-board = This board is not here. If it was deleted, look under Boards.
analysis-no-boards = Every board that you work on is kept here.
analysis-find-board = Find a board
analysis-board-open = Open now
analysis-board-stored = In your games
analysis-board-deleted = The board was deleted.
analysis-open-title = Open a position or a game
analysis-paste = Paste a FEN or a PGN
analysis-choose-file = Choose a file…
analysis-which-game = Which game?
analysis-first-games = These are the first { $shown } of { $total }. To see them all, import the file under Games.
analysis-save-title = Save or share
analysis-kept-as-board = Every change is kept under Boards. Among your games, it would be found by searches and counted by the explorer.
analysis-kept-as-game = This is one of your games. Every change is saved to it.
analysis-store = Save to my games
analysis-make-copy = Make a copy
analysis-copy-fen = Copy FEN
analysis-copy-pgn = Copy PGN
analysis-download = Download
analysis-details = Name and details

## Tags

tag-event = Name or event
tag-white = White
tag-black = Black
tag-whiteelo = White’s rating
tag-blackelo = Black’s rating
tag-date = Date
tag-site = Place
tag-round = Round
tag-result = Result
tag-no-result = None
tag-too-long = A name can have at most { $most } letters.
tag-bad-date = Write the date with its year first, as in 2024.12.31. The year alone will do.
tag-bad-rating = A rating is a whole number, such as 1500.
tag-result-forced = The game ends on the board, which decides its result.

## The engine and the explorer

engine-switch = Engine
engine-threat = Threat
engine-lines = Lines
engine-line-count =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
engine-every-move = Every move
engine-thinking = Thinking…
engine-over = The game is over.
engine-depth = Depth { $depth }
engine-speed = { $millions } M positions/s
engine-remembered = remembered
engine-deeper = Go deeper
engine-threat-is-check = In check, the threat is the check itself.
engine-not-kept = these lines cannot be saved
explorer-title = Explorer
explorer-none = None of your stored games goes on from here.
explorer-list = List these games
explorer-results = Won by White: { $white }. Drawn: { $draws }. Won by Black: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Good move
glyph-2 = Mistake
glyph-3 = Brilliant move
glyph-4 = Blunder
glyph-5 = Interesting move
glyph-6 = Dubious move
glyph-7 = Only move
glyph-22 = Zugzwang
glyph-10 = Equal position
glyph-13 = Unclear position
glyph-14 = White is slightly better
glyph-15 = Black is slightly better
glyph-16 = White is better
glyph-17 = Black is better
glyph-18 = White is winning
glyph-19 = Black is winning
glyph-146 = Novelty
glyph-32 = Lead in development
glyph-36 = Initiative
glyph-40 = Attack
glyph-132 = Counterplay
glyph-138 = Time trouble
glyph-44 = With compensation
glyph-140 = With the idea

## The drawer, and drawing

drawer-title = What is known of this position
drawer-explorer = Games
drawer-people = People
drawer-tree = Tree
draw-switch = Draw arrows and circles
draw-help = Drag, or choose two squares, for an arrow. Choose one twice for a circle.
draw-board = Chess board, for drawing. Arrow keys move between squares; Enter begins and ends an arrow.
draw-green = Green
draw-red = Red
draw-blue = Blue
draw-yellow = Yellow
draw-clear = Clear
draw-begun = Drawing from { $square }
draw-arrow = Arrow from { $from } to { $to }
draw-circle = Circle on { $square }
draw-erased = Erased
`,"../../../locale/messages/en/coach.ftl":`### The coach’s warnings.

coach-loses-by-force = That loses by force, starting { $line }.
coach-had-win = You had a forced win. Look again!
coach-had-mate-at-once = You could have given checkmate. Look again!
coach-had-mate = You had a checkmate in { $count } moves.
coach-allows-mate-at-once = That allows checkmate at once: { $line }.
coach-allows-mate = That allows checkmate in { $count }, starting { $line }.
coach-can-be-taken = { CAPITAL(WORD($piece, form: "your")) } on { $square } can be taken by { WORD($attacker, form: "the") } on { $from }.
coach-had-material = You could have won material there.
coach-had-better = You had a much better move.
`,"../../../locale/messages/en/course.ftl":`### The second course.

## Sections

lesson-section-tactics = Tactics
lesson-section-patterns = Mating patterns
lesson-section-opening = The opening
lesson-section-pawn-endings = King and pawn
lesson-section-rook-endings = Rook endings

## Tactics

lesson-forks = Forks
lesson-forks-summary = Attack two pieces at once
lesson-forks-1 = A fork is one piece attacking two at once. Black can save only one. Fork the king and the rook, then take the rook.
lesson-forks-2 = Even a pawn can fork. Attack two pieces with one, and win one of them.
lesson-forks-3 = Look for a piece that nothing protects. Attack it with your queen, and give check with the same move.
lesson-forks-4 = If there is no fork yet, make one. Give up your queen to lure the king, and let your knight win back more.
lesson-pins = Pins
lesson-pins-summary = A piece that cannot run
lesson-pins-1 = A piece that shields its king from an attack is pinned: it cannot leave the line. Pin the rook, then take it.
lesson-pins-2 = The queen and the king are on one line. Pin the queen with a piece that is protected, and win her.
lesson-pins-3 = The rook is pinned, but a pawn protects it. Do not hurry: attack it once more, with something cheaper, and win it.
lesson-skewers = Skewers
lesson-skewers-summary = Win the piece behind
lesson-skewers-1 = A skewer is a pin turned round: the king is in front, and has to step aside. Give check, then take what stood behind it.
lesson-skewers-2 = A bishop skewers along a diagonal. Find the one that holds both the king and the rook.
lesson-discoveries = Discovered attacks
lesson-discoveries-summary = One move, two attackers
lesson-discoveries-1 = When your knight moves, the rook behind it gives check. So jump to where it attacks the queen, and win her.
lesson-discoveries-2 = Your bishop stands between your rook and the queen. Move it with check, even if that costs the bishop.
lesson-discoveries-3 = In a double check two pieces attack the king at once, and only a king's move can answer it. Mate in one move.

## Mating patterns

lesson-back-rank = The back rank
lesson-back-rank-summary = Shut in by its own pawns
lesson-back-rank-1 = One rook guards Black's back row, but you have two. Mate in two moves.
lesson-back-rank-2 = Mate is worth more than any piece, even the queen. Mate in two moves.
lesson-back-rank-3 = This king has a way out. First drive it into the corner. Mate in three moves.
lesson-ladder = The ladder
lesson-ladder-summary = It works sideways too
lesson-ladder-1 = The ladder works towards any edge. Leave the rook that cuts the king off, and check with the other. Mate in two moves.
lesson-ladder-2 = A queen and a rook climb it too. Check with each in turn, and mate in three moves.
lesson-smothered-mate = Smothered mate
lesson-smothered-mate-summary = A knight does it alone
lesson-smothered-mate-1 = Force Black to fill the king's last free square, and your knight will do the rest. Mate in two moves.
lesson-smothered-mate-2 = Now from one move earlier. Begin with a double check, and mate in three moves.
lesson-named-mates = Mates with names
lesson-named-mates-summary = Three to remember
lesson-named-mates-1 = The Arabian mate: in a corner, the knight protects the rook and guards the last free square. Mate in one move.
lesson-named-mates-2 = The opera mate: the bishop protects the rook, and guards the square in front of the king. Mate in one move.
lesson-named-mates-3 = The epaulette mate: the king's own rooks stand at its shoulders, so the queen needs no help. Mate in one move.
lesson-sacrifices = Famous sacrifices
lesson-sacrifices-summary = Open a line to the king
lesson-sacrifices-1 = Boden's mate is given by two bishops whose diagonals cross. Open the way for the second. Mate in two moves.
lesson-sacrifices-2 = Greco's mate: your bishop keeps the king in the corner. Open the h-file for your queen. Mate in two moves.
lesson-sacrifices-3 = Anastasia's mate: a knight pens the king in at the edge, and a rook mates on the h-file. Mate in three moves.
lesson-sacrifices-4 = Damiano's mate: your queen wants to be on h7, beside your pawn. Give up the rook, so that she comes with check. Mate in three moves.

## The opening

lesson-centre = The centre
lesson-centre-summary = The four best squares
lesson-centre-1 = The centre is d4, e4, d5 and e5. A pawn there gains room, and lets your pieces out. Put one there.
lesson-centre-2 = If Black lets you, put a second pawn in the centre.
lesson-development = Development
lesson-development-summary = Knights and bishops first
lesson-development-1 = Pieces at home do little. Bring out a knight or a bishop. The queen can wait.
lesson-development-2 = Do not move a piece twice without a reason. Bring out a new one.
lesson-development-3 = A queen that comes out early can be chased. Bring out a piece, and best of all one that attacks her.
lesson-king-safety = A safe king
lesson-king-safety-summary = Castle early, and watch out
lesson-king-safety-1 = The middle of the board will soon open up. Take your king out of it: castle.
lesson-king-safety-2 = Before each move, ask what Black threatens. Here the queen and the bishop aim at f2. Stop the mate, and lose no piece.
lesson-king-safety-3 = Now play a whole opening against Ferz. Bring out both knights and both bishops, and castle, without a blunder.

## King and pawn

lesson-square = The square of the pawn
lesson-square-summary = Can the king catch it?
lesson-square-1 = Picture a square whose side is the pawn's way to the last row. A king that cannot step into it cannot catch the pawn. Promote yours.
lesson-square-2 = Now you are the one who chases. Step into the square of Black's pawn, and catch it for a draw.
lesson-square-3 = A pawn at home can go two squares, so its square is smaller than it looks. Promote it.
lesson-opposition = The opposition
lesson-opposition-summary = Make the other king give way
lesson-opposition-1 = When the kings face each other with one square between, the one to move must give way. Face Black's king in front of your pawn, walk past, and promote.
lesson-opposition-2 = Now defend. Step straight back, so that you can face the king whichever way it comes. Hold the draw.
lesson-opposition-3 = Stay in front of the pawn, and face the king whenever it steps forward. Hold the draw.
lesson-key-squares = Key squares
lesson-key-squares-summary = The king goes first
lesson-key-squares-1 = This pawn's key squares are two rows ahead of it: d4, e4 and f4. If your king reaches one and the pawn is safe, you can win. Go there, then promote.
lesson-key-squares-2 = Here they are b5, c5 and d5. Leave the pawn where it is, and race your king to one of them. Then promote.
lesson-key-squares-3 = A pawn on the edge is different: a king that gets to the corner in front of it cannot be driven out. Run there, and hold the draw.

## Rook endings

lesson-rook-and-pawn = Rooks and pawns
lesson-rook-and-pawn-summary = Two tricks that win
lesson-rook-and-pawn-1 = Build a wall along the fifth row, which Black's king cannot cross. If the pawn runs on alone, your rook can catch it. Win it.
lesson-rook-and-pawn-2 = Your rook is in its own pawn's way. Move it to where, if Black takes the pawn, a skewer wins the rook.
lesson-lucena = Lucena's bridge
lesson-lucena-summary = How to win with a pawn more
lesson-lucena-1 = Black's rook keeps checking. Put your own rook in between, where your king protects it: that is the bridge. Then promote.
lesson-lucena-2 = Now all of it. Check Black's king further away, put your rook on the fourth row, and walk your king out towards it. Promote, or win the rook.
lesson-philidor = Philidor's defence
lesson-philidor-summary = How to hold with a pawn less
lesson-philidor-1 = Keep your king in front of the pawn, and your rook on the third row, which keeps Black's king out. If the pawn steps onto that row, check from behind. Hold for twelve moves.
lesson-philidor-2 = The pawn has stepped forward, so Black's king has no shelter from behind. Take your rook to the far end, and check from there. Hold for twelve moves.
lesson-philidor-3 = Against a pawn on the g-file it is enough to wait, with your king in front of it and your rook on the first row. Hold for twelve moves.

## The page

learn-courses = Courses
learn-course-1 = First steps
learn-course-2 = Next steps
learn-on-to-puzzles = Solve puzzles

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = Good move! { $reply }
learn-defended = Black has a defence, so that is not mate in { $count }.
learn-win-gone = Now the win is gone: with the best moves, Black does not lose.
learn-only-better = You still stand better, but Black gets off lightly. Look for a move that wins more.
learn-won-material = You have come out ahead, and are winning. Well done!
learn-king-left = Black has only the king left, and you can mate it. Well done!
learn-draw-gone = Now the draw is gone: Black can force a win.
learn-held = You have held out until move { $count }, and it is still a draw. Well done!
learn-pawn-gone = Black has no pawn left, and cannot force a win. Well done!
learn-saved-by-stalemate = Stalemate: a draw. Saved!
learn-blunder = That is a blunder: now Black is much better.
learn-centre = That pawn stands in the centre. Well done!
learn-not-centre = That puts no new pawn on d4, e4, d5 or e5.
learn-developed = One more piece is in play. Well done!
learn-not-developed = That brings out no new knight or bishop.
learn-knight-on-edge = On the edge a knight reaches at most four squares, and nearer the centre eight.
learn-parried = You have stopped the mate. Well done!
learn-mobilised = You have castled, and no knight or bishop is left at home. Well done!
learn-cannot-castle = Now you can no longer castle.
`,"../../../locale/messages/en/editor.ftl":`### The position editor, and what can be wrong with a position.

editor-title = Position editor
editor-help = Drag a piece onto the board, or choose one and tap squares. Drag one off the board to remove it.
editor-hand = Move pieces
editor-remove = Remove pieces
editor-analyse = Analyse
editor-find = Find games
editor-turn = Side to move
editor-en-passant = En passant
editor-castling = Castling
editor-start = Start position
editor-empty = Empty
editor-impossible = No game can reach this. { $why }

## Positions

position-no-king = { WORD($side) } has no king.
position-many-kings = { WORD($side) } has more than one king.
position-many-pieces = { WORD($side) } has more than 16 pieces.
position-kings-touch = The kings cannot stand next to each other.
position-pawn-on-edge = A pawn cannot stand on { $square }, on the first or the last rank.
position-opponent-in-check = { WORD($side) } is in check, but it is the other side’s move.
position-castling = Castling with a rook on { $square } is not possible here.
position-en-passant = No pawn can just have passed { $square }.
position-invalid = The rules do not allow this position.
position-many-pawns = { WORD($side) } has { $count } pawns, and starts with only 8.
position-many-promoted = { WORD($side) } has more extra pieces than its missing pawns could have become.
position-pawn-files = { WORD($side) }’s pawns need more captures to reach their files than the other side has lost pieces.
position-many-checks = { WORD($side) } is in check from { $count } pieces, and one move can give check with only two.
position-impossible-check = No move can have given { WORD($side) } this check.

## FEN

fen-character = The FEN has “{ $letter }”, which is no piece.
fen-rank-length = Rank { $rank } of the FEN does not have 8 squares.
fen-rank-count = The FEN does not have 8 ranks.
fen-turn = In a FEN, the side to move is w or b.
fen-castling = In a FEN, the castling rights are letters of KQkq, files, or a dash.
fen-en-passant = In a FEN, en passant is a square or a dash.
fen-counter = A FEN ends with two numbers from 0 to 65535.
fen-extra = The FEN has more than six parts.
`,"../../../locale/messages/en/errors.ftl":`## The store

error-no-game = There is no game { $id }.
error-disk-full = The disk is full. All that was saved before is safe. Make some room, and try again.
error-store-damaged = The file with your games is damaged, and has been left as it is. Restore a copy, or save what can be read with "ferz games export".
error-store-foreign = Another program's file is where Ferz keeps your games, and has been left as it is. "ferz games list" says which file to move.
error-store-newer = A newer Ferz has saved your games. Upgrade Ferz to open them.
error-store-busy = Another program is using your games. Try again in a moment.
error-store-unreachable = Ferz cannot read or write the file with your games. Its folder may be read-only, or the disk full.
error-game-lost = Game { $id } is on a damaged part of the file, and cannot be read.
error-game-changed = Game { $id } has been changed or deleted elsewhere.
error-game-not-played = Game { $id } was imported, not played here. Open it from Games.
error-game-not-chess = Game { $id } is { WORD($variant) }, and only chess and Chess960 can be used here.
error-game-unplayable = Game { $id } has a position or rules that Ferz cannot play. It is kept, and can be exported.

## The server

error-no-page = There is no such page.
error-not-understood = Ferz did not understand that. Check the address, or reload the page.
error-unexpected = Something went wrong. The window in which Ferz was started has the details.
error-too-large = That is over { $megabytes } MB. Use "ferz games import" for large files.
error-too-large-unpacked = That is over { $megabytes } MB unpacked. Use "ferz games import" for large files.
error-too-much = That is more than Ferz takes at once.
error-too-many-tabs = Ferz is already thinking in too many tabs. Close one, and try again.
error-crashed = The search crashed; please report the position. Your games are saved.

## Who may come in

error-other-host = Ferz answers only at http://127.0.0.1:{ $port } and http://localhost:{ $port }.
error-other-site = Ferz answers only its own page.
error-private = This Ferz is private. Open the whole address that "ferz serve" printed.
error-locked-title = This Ferz is private
error-locked-yours = If you started it, open the whole address that { $command } printed, with its { $secret }. This browser then remembers it in a cookie, and your bookmarks work.
error-locked-theirs = If somebody else did, run { $command } yourself to get your own.
`,"../../../locale/messages/en/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Draw by stalemate: no legal move, and no check
    [insufficient_material] Draw: neither side has the pieces to win
    [dead_position] Draw: neither side can ever give checkmate
    [resignation] Draw: one side resigned, but the other could never have won
    [fifty_moves] Draw: fifty moves without a capture or a pawn move
    [seventy_five_moves] Draw: seventy-five moves without a capture or a pawn move
    [threefold_repetition] Draw: the same position three times
    [fivefold_repetition] Draw: the same position five times
    [seventy_moves] Draw: seventy moves without a capture or a pawn move
    [agreement] Draw by agreement
    [time] Draw: time ran out, but the other side could never have won
    [adjudication] Draw by adjudication
   *[other] Draw
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] wins by checkmate
    [stalemate] wins by stalemate
    [all_pieces_lost] wins by losing every piece
    [resignation] wins: { WORD($loser) } resigned
    [time] wins: { WORD($loser) } ran out of time
    [forfeit] wins: { WORD($loser) } broke a rule
    [abandoned] wins: { WORD($loser) } left the game
    [adjudication] wins by adjudication
   *[other] wins
}

## Why a command did nothing

refusal-game-over = The game is over.
refusal-not-your-turn = It is not your move yet.
refusal-coach-is-waiting = First answer the coach: take the move back, or keep it.
refusal-no-warning = The coach has not warned of anything.
refusal-nothing-to-undo = There is no move to take back.
refusal-nothing-to-redo = There is no move to play again.
refusal-not-thinking = Ferz is not thinking: it is your move.
refusal-no-offer = No draw has been offered.
refusal-no-claim = To claim a draw you need the same position three times, or fifty moves with no capture or pawn move.
refusal-which-side = Which of you does that?
refusal-not-your-side = Ferz plays that side.
refusal-overtaken = The game had already moved on. Look again.

## News

play-declined = Ferz declines the draw, and would like to play on.
play-changed-elsewhere = This game was changed elsewhere, so it goes on here as game { $id }.
play-branched = Game { $id } is kept with its result. This is a new game.
play-crash-move = Ferz had to move without thinking: { $cause }.
play-crash-coach = The coach could not check that move: { $cause }.
play-crash-offer = Ferz could not weigh your offer, and plays on: { $cause }.
play-crash-hint = There is no hint: { $cause }.
play-crash-evaluation = There is no evaluation: { $cause }.
`,"../../../locale/messages/en/games.ftl":`### The stored games, and reading files of games.

games-import = Import PGN…
games-export = Export PGN
games-importing = Importing…
games-imported =
    { $count ->
        [one] Imported { $count } game.
       *[other] Imported { $count } games.
    }
games-known =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
games-bad =
    { $count ->
        [one] { $count } was left out.
       *[other] { $count } were left out.
    }
games-by-player = Player
games-by-opening = Opening
games-by-fen = Position (FEN)
games-set-up = Set up a position
games-order = Order
games-order-date = Newest first
games-order-added = Last added first
games-none = Every game that you play is kept here. You can also drop a PGN file on this page.
games-no-match = No game matches.
games-similar = Did you mean:
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
games-range = { $first }–{ $last } of { $total }
games-untitled = Unnamed game
games-resume = Resume
games-review = Review
games-delete = Delete { $title }
games-deleted = Deleted { $title }.
games-only-chess = The analysis board and the review are for chess and Chess960.
trash-title = Recently deleted ({ $count })
trash-kept = What you delete stays here for 30 days.
trash-restore = Restore
trash-empty = Delete for good
trash-empty-question = Delete all of these for good? That cannot be undone.

## What was wrong with a file

read-in-game = Game { $game }, line { $line }: { $problem }
read-at-line = Line { $line }: { $problem }
read-nothing = There is no FEN or PGN in that.
read-no-games = There are no games in that.
read-broken-file = The file is damaged, or is not text, and cannot be read any further.
read-encoding = The file is not in UTF-8, so names may look wrong. If they do, save it as UTF-8 and try again.
read-no-start = The game has no position to start from.
read-unreadable = “{ $text }” cannot be read.
read-large-game = The game is too large.
read-variant = The game is of the variant “{ $name }”, which the analysis board cannot show. You can import it under Games.
read-skipped =
    { $count ->
        [one] Skipped { $count } line of text outside the games.
       *[other] Skipped { $count } lines of text outside the games.
    }
read-repeated-tag = The tag { $name } is there twice. The first is kept as a comment.
read-mended = The position was mended. { $why }
read-move-number = Move { $expected } is numbered { $found }, so moves may be missing.
read-no-result = The moves end without a result, so the game may be cut short.
read-two-results = The result is given as { $tag } and as { $moves }. The first is kept.
read-damaged = “{ $text }” cannot be played or read, and is kept as a comment.
read-language = The piece letters were read as those of a language other than English.
read-impossible-result = The result { $result } does not fit the last position.
read-unchecked = Ferz cannot play through this game, and keeps it as it was written.

## Finding games

games-filters = Filters
games-filters-set = Filters ({ $set })
games-by-opponent = Opponent
games-by-colour = Player’s colour
games-by-result = Result
games-by-min-elo = Both rated from
games-by-max-elo = Both rated up to
games-by-date = Years or dates
games-by-event = Event
games-by-material = Material
games-by-pawns = Pawn structure
games-any = Any
games-result-win = The player won
games-result-loss = The player lost
games-result-none = Unfinished
games-bad-filter =
    { $field ->
        [date] Dates are written as in 2020, 2015..2020 or 2024.06.01..
        [material] Material is each side’s king and its Q, R, B, N and P, with a v between the sides.
        [pawns] A pawn structure is a name, a FEN, or squares as in “d4 no-c no-e v e6”.
        [result] A result is 1-0, 0-1, 1/2-1/2 or *.
       *[rating] A rating is a whole number up to 4000, and the lower one comes first.
    } Did you mean “{ $nearest }”?
games-use = Use that
games-clear = Clear
games-done = Done
games-searching = Searching…
games-stop = Stop
games-stopped = The search was stopped.
games-search-all = Look in all games
games-order-elo = Highest rated first
games-column-white = White
games-column-black = Black
games-column-white-elo = White’s rating
games-column-black-elo = Black’s rating
games-column-result = Result
games-column-date = Date
games-column-moves = Moves
games-column-opening = Opening
games-column-event = Event
games-elo = Elo
games-previous = Previous
games-next = Next
games-prepare = Prepare for an opponent

## Collections and imports

games-collection = Collection
games-collections = Collections
games-collections-open = Collections…
games-collections-about = A collection keeps reference games apart from your own. You can search and explore it, and the coach leaves it out.
games-mine = My games
games-all = All games
games-collection-name = Name of a collection, new or old
games-import-there = Import PGN into it…
games-move-there = Move the listed games there
games-move-mine = Move the listed games to mine
games-moved =
    { $count ->
        [one] Moved { $count } imported game.
       *[other] Moved { $count } imported games.
    }
games-rename = Rename { $name }
games-save = Save
games-collection-deleted = Deleted the collection { $name }.
trash-collection = Collection: { $name }
games-no-collection = There is no collection “{ $name }”.
games-collection-exists = There is a collection “{ $name }” already.
games-collection-bad-name = A collection’s name is one line, with a length of 1 to { $most }.
games-merge = Merge duplicates
games-merging = Merging…
games-no-duplicates = There are no duplicates.
games-merged-stored =
    { $count ->
        [one] Merged { $count } duplicate. The spare copy is under Recently deleted.
       *[other] Merged { $count } duplicates. The spare copies are under Recently deleted.
    }
games-merged =
    { $count ->
        [one] { $count } of them has gained moves, notes or tags.
       *[other] { $count } of them have gained moves, notes or tags.
    }
games-import-stopped = The import was stopped. Import the file again to get the rest.
games-import-interrupted = The import was interrupted. Import the file again to get the rest.
games-import-busy = Another import is still running. Try again when it is done.

## The explorer

explorer-about = More about { $move }
explorer-games = Games
explorer-score = Score
explorer-rating = Mean rating
explorer-performance = Performance
explorer-performance-short = Perf.
explorer-last = Last played
explorer-last-short = Year
explorer-top = Top games
explorer-trend = Share of the games, by year
explorer-trend-most = (at most { $share })
explorer-year = { $year }: { $games }, { $share } of all, score { $score }
`,"../../../locale/messages/en/home.ftl":`### The coach's home page, syncing, and profiles.

home-welcome = Learn from your own games
home-promise = Ferz reviews your games on this computer, finds your habits, and turns your mistakes into a few minutes of practice a day.
home-service = Where do you play?
home-account = Your name there
home-fetch = Fetch my games
home-token = Access token (optional)
home-token-why = With one, lichess sends games faster. It is used once, and not saved.
home-or-file = Have a file of your games? Drop it here.
home-who = Which player are you?
home-name = A name that you have in games
home-add = Add
home-today = Today’s practice
home-cards =
    { $count ->
        [one] position
       *[other] positions
    } to practise
home-share-mistake = Your mistakes
home-start = Start practising
home-done = All done for today.
home-first-mistakes = Your first mistakes to practise will be here in a moment.
home-games = Your games
home-reviewed = { $count } of { $total } reviewed
home-sync = Fetch new games
home-synced = fetched { $when }
home-more = Add an account or a name
home-disown = Remove { $name }
home-disowned = { $name } no longer counts as you. The games are kept.
home-fetching = Fetching games…
home-stop = Stop
home-reviewing = Reviewing, the newest first: { $count } to go
home-yielding = Reviews wait while a game is being played.
home-paused = Reviews are paused.
home-pause = Pause
home-resume = Go on
home-all-insights = All insights
home-about-practice = A few positions a day, each just before you would forget it
home-about-insights = Where your games are won and lost
home-about-puzzles = Tactics at your level, by theme
home-about-repertoire = Your openings, and where your games left them

## Syncing

sync-imported =
    { $name } on { $service }: { $count } { $count ->
        [one] new game
       *[other] new games
    }.
sync-known = Already stored: { $count }.
sync-variants = Of other variants, and so not reviewed: { $count }.
sync-in-progress = Still being played, to come later: { $count }.
sync-no-moves = Sent without moves that Ferz can read: { $count }.
sync-waiting = { $service } asks for a pause. Going on in { $seconds } s.
sync-stopped = Stopped. The next sync goes on from here.
sync-bad-service = The service is lichess or chess.com.
sync-bad-name = An account’s name has only Latin letters, digits, - and _.
sync-bad-server = A server’s address begins with http:// or https://, and has no query.
sync-bad-token = The token was not sent: it has odd characters, or the connection is not encrypted.
sync-token-refused = lichess does not accept the token. Make a new one, or do without.
sync-unknown = There is no account “{ $name }” on { $service }.
sync-closed = The account “{ $name }” on { $service } has been closed.
sync-unreachable = Ferz cannot reach { $service }. Is this computer online?
sync-broken-off = The answer from { $service } broke off. Try again: nothing is lost.
sync-limited = { $service } has had too many requests from here. Try again later.
sync-redirected = The answer from { $service } points elsewhere, and Ferz does not follow. Does this network want a login?
sync-status = { $service } answered with error { $status }. Try again later: nothing is lost.
sync-unreadable = Ferz cannot read the answer from { $service }. Try again later: nothing is lost.

## Profiles

profile-title = Profiles
profile-about = Everyone who shares this computer can have their own games, progress and rating.
profile-default = Default
profile-current = Profile: { $name }
profile-new = A new profile’s name
profile-rename = Rename { $name }
profile-save = Save
profile-removed = { $name } (removed)
profile-restore = Restore
profile-unknown = There is no profile “{ $name }”. It may have been renamed or removed.
profile-taken = There is a profile “{ $name }” already.
profile-bad-name = A profile’s name has up to { $most } letters, digits, spaces, - and _.
`,"../../../locale/messages/en/human.ftl":`### What people of each rating play, and the level that adapts.

people-rating = Players rated
people-none = There is no move to make here.
people-note = Predicted from games on lichess.org.
people-bad-rating = Choose a rating from { $least } to { $most }.
people-fault = { $degree ->
    [high] A common fault: { $percent }% of players rated { $rating } play this.
    [middle] Not a rare fault: { $percent }% of players rated { $rating } play this.
   *[low] A rare fault: { $percent }% of players rated { $rating } play this.
}
people-best = { $degree ->
    [high] { $best } was easy to find: { $percent }% do.
    [middle] { $best } took some finding: { $percent }% find it.
   *[low] { $best } was hard to find: { $percent }% do.
}
people-found = { $percent }% of players rated { $rating } find it.
people-first = Learn from these first
people-first-why = Most players a little stronger avoid them.

setup-adaptive = Adapt to my results
setup-resigns = Ferz resigns lost games, and offers draws
rating-guess = Start with a guess. After each game of chess from the usual start, the level follows your rating.
rating-yours = Your rating is { $rating }, after { $count } { $count ->
    [one] game
   *[other] games
}. Ferz plays at that level.
rating-now = Your rating is now { $rating } ({ $change }).
`,"../../../locale/messages/en/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } on { $square }
       *[theirs] { WORD($other, form: "the") } on { $square }
    }
illegal-empty-square = There is no piece on { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } on { $square } is { WORD($owner) }'s, and it is { WORD($mover) }'s move.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } is already on { $square }.
illegal-own-piece = You cannot capture your own { WORD($other) } on { $square }.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } cannot jump: { illegal-blocker } is in the way.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } on { $square } cannot jump, and something is in the way.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] A knight moves in an L: two squares one way, then one to the side.
        [bishop] A bishop moves only along diagonals.
        [rook] A rook moves only in straight lines: up, down or sideways.
        [queen] A queen moves only in straight lines or along diagonals.
        [elephant] An elephant leaps exactly two squares diagonally.
        [ferz] The ferz steps one square diagonally.
        [pawn] A pawn steps one square forward, never two, and captures diagonally.
       *[king] A king moves only one square at a time.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] A pawn steps one rank forward or one level towards the enemy, and captures one step diagonally that way.
        [knight] A knight leaps two cells along one axis and one along another.
        [bishop] A bishop changes two of level, file and rank, by the same amount.
        [rook] A rook changes just one of level, file and rank.
        [queen] A queen moves as a rook, a bishop or a unicorn.
        [unicorn] A unicorn changes level, file and rank all at once, by the same amount.
       *[king] A king takes one step in any direction.
    }
illegal-pawn-backwards = A pawn never moves backwards.
illegal-pawn-sideways = A pawn never moves sideways.
illegal-pawn-double-step = A pawn may move two squares only from its starting square.
illegal-pawn-too-far = That is too far. A pawn moves one square forward, or two from its starting square.
illegal-pawn-blocked =
    Your pawn is blocked by { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}A pawn captures only diagonally.
    }
illegal-en-passant = En passant is allowed only at once, after that pawn has moved two squares.
illegal-pawn-no-capture = A pawn moves diagonally only to capture, and there is nothing on { $square }.
illegal-pawn-astray = A pawn moves straight forward, and captures one square diagonally forward.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] a queen, rook, bishop, knight or king
        [raumschach] a queen, rook, bishop, knight or unicorn
        [chaturanga] a ferz
       *[chess] a queen, rook, bishop or knight
    }
illegal-promotion-needed = Say what the pawn becomes: { illegal-promotions }, as in { $example }.
illegal-promotion-choice = A pawn can become only { illegal-promotions }.
illegal-promotion-early = Only a pawn that reaches the last rank is promoted.

## The king

illegal-kings-touch = Two kings may never stand next to each other.
illegal-protected = That would put your king in check: { WORD($enemy, form: "the") } on { $from } protects { WORD($other, form: "the") } on { $square }.
illegal-into-check = That would put your king in check from { WORD($enemy, form: "the") } on { $from }.
illegal-double-check = That would leave your king in check: in a double check, the king itself must move.
illegal-still-in-check = That would leave your king in check from { WORD($enemy, form: "the") } on { $from }.
illegal-pinned = That would leave your king in check: { WORD($piece, form: "your") } is pinned by { WORD($enemy, form: "the") } on { $from }.
illegal-in-check = That would leave your king in check.

## Castling

illegal-castling-rook-moved = You cannot castle on that side: the rook has moved or gone.
illegal-castling-no-right = You cannot castle: your king has moved, or both rooks have moved or gone.
illegal-castling-blocked = You cannot castle yet: { illegal-blocker } is in the way.
illegal-castling-in-check = You cannot castle while your king is in check.
illegal-castling-into-check = You cannot castle into check: { WORD($enemy, form: "the") } on { $from } attacks { $square }.
illegal-castling-through-check = You cannot castle through check: { WORD($enemy, form: "the") } on { $from } attacks { $square }.
illegal-castling-in-variant = There is no castling in { WORD($variant) }.
illegal-must-capture = You must capture when you can: { WORD($piece, form: "your") } on { $square } has { $example }.

## Typed moves

illegal-unreadable = That is not a move. Write one like { $example }, Nf3 or g1f3.
illegal-unreadable-in-space = That is not a move. Name both cells, as in Bc2 Cc2.
illegal-ambiguous = More than one { WORD($piece) } can go to { $square }: write { $others } or { $last }.
illegal-none-reaches = No { WORD($piece) } of yours can reach { $square }. { $rule }
illegal-none-on-file = You have no { WORD($piece) } on the { $file }-file.
illegal-none-there = You have no { WORD($piece) } there.
illegal-none = You have no { WORD($piece) }.
illegal-none-for-square = You have no { WORD($piece) } that could go to { $square }.
`,"../../../locale/messages/en/insights.ftl":`### What a player's games show.

insights-too-few = Insights begin at { $least } reviewed games. So far: { $count }.
insights-get-games = Add your games
insights-how = Each figure opens the games behind it. One that would rest on too few is left out.
insights-no-games = No game is behind that figure now.
insights-all = All games
insights-newer = Newer
insights-older = Older
insights-which = Which games
insights-last = The last { $count }
insights-any-speed = Any time control
insights-any-colour = Both colours
insights-as = As { WORD($side) }
insights-speed =
    { $speed ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Rapid
        [classical] Classical
       *[daily] Daily or no clock
    }
insights-by-colour = By colour
insights-by-speed = By time control
insights-score = Score
insights-results = { $wins } won, { $draws } drawn, { $losses } lost
insights-error-rate = Errors in 100 moves
insights-moves =
    { $count } { $count ->
        [one] move
       *[other] moves
    }
insights-errors =
    { $count } { $count ->
        [one] error
       *[other] errors
    }
insights-time-trouble = With under 30 seconds left
insights-tactics = Tactics behind your errors
insights-allowed-title = { $tactic }: allowed
insights-missed-title = { $tactic }: missed
insights-chances = Won and lost positions
insights-chances-means = Won means a winning chance of 75% or more, which is about three pawns.
insights-won = You stood to win
insights-unconverted = Won positions not converted
insights-lost = You stood to lose
insights-saved = Lost positions saved
insights-trend = The trend
insights-period = Period { $number }
insights-trend-up = Your accuracy in the newer half of these games is { $points } points higher.
insights-trend-down = Your accuracy in the newer half of these games is { $points } points lower.
insights-trend-flat = These games show no clear change in your accuracy.

## What to work on

insights-advice = What to work on
insights-no-advice = No weakness stands out yet. More games will tell.
advice-see = See the games
advice-allowed = Guard against this: { $tactic }
advice-allowed-why = You allowed it in { $count } of { $total } games. Before each move, look for your opponent’s checks and captures.
advice-missed = Learn to spot this: { $tactic }
advice-missed-why = You missed it in { $count } of { $total } games. After each move of your opponent’s, ask what it has left open.
advice-clock = Keep more time on your clock
advice-clock-why = With under 30 seconds left, { $here }% of your moves are errors; otherwise { $elsewhere }%.
advice-phase = Your weak phase: { $phase }
advice-phase-why = There { $here }% of your moves are errors; in the rest of the game, { $elsewhere }%.
advice-opening = Study this opening: { $opening }
advice-opening-why = You score { $here }% in it, and { $elsewhere }% in your other games.
advice-convert = Finish off won games
advice-convert-why = You stood to win { $total } games, and did not win { $count } of them. When you are ahead, exchange pieces and keep an eye on the clock.
`,"../../../locale/messages/en/learn.ftl":`## The page

learn-title = Learn
learn-heading = Learn chess by playing
learn-stars =
    { $solved } of { $total } { $total ->
        [one] star
       *[other] stars
    }
learn-begin = Start: { $lesson }
learn-continue = Continue: { $lesson }
learn-other-games = Other games
learn-all-lessons = All lessons
learn-tasks = Tasks
learn-task = Task { $number }
learn-task-solved = Task { $number }, solved
learn-stars-at = Stars: { $squares }.
learn-hint = Hint
learn-again = Try again
learn-take-back = Take back
learn-next = Next
learn-next-lesson = Next: { $lesson }
learn-first-game = Play your first game
learn-no-lesson = There is no such lesson.
learn-unsaved = Your stars cannot be kept. { $why }

## Hints and refusals

learn-hint-move = Move { WORD($piece, form: "your") } from { $from } to { $to }.
learn-hint-promotion = Move your pawn from { $from } to { $to }, and make it { WORD($piece, form: "a") }.
learn-other-piece = In this lesson, move { WORD($piece, form: "your") }.
learn-over = This try is over.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Black has moved { WORD($piece, form: "the") } from { $from } to { $to }.
learn-well-done = Well done!
learn-enough = That is enough moves. Try again from the start.
learn-pawn-past = A pawn can never go back, so now it cannot get them all.
learn-no-capture = That move takes nothing.
learn-check = Check!
learn-no-check = That does not attack the king.
learn-escaped = You are out of check. Well done!
learn-mated = That is allowed, but then Black gives checkmate.
learn-checkmate = Checkmate! Well done.
learn-way-out = That is check, but Black has a way out.
learn-mate-needs-check = That is not check, so it cannot be checkmate.
learn-stalemated = Stalemate: Black is not in check but has no move, so it is only a draw.
learn-castled = Castled. Well done!
learn-not-castled = That is not castling. Move the king two squares towards a rook.
learn-promoted = Promoted. Well done!
learn-promoted-weakly = Promoted! But a king and { WORD($piece, form: "a") } alone cannot mate. In a game, take a queen here.
learn-not-promoted = No pawn was promoted. Move the pawn to the last row.
learn-en-passant = That is en passant!
learn-not-en-passant = That is not en passant. Move your pawn diagonally, to the square that the black pawn skipped.
learn-stalemate = Stalemate: a draw.
learn-can-move = Black can still move.
learn-drawn = A draw. Well done!
learn-not-drawn = The game is not over yet, since Black still has a pawn.
learn-repeated = The same position three times: a draw. Saved!
learn-free-move = That is not check, so Black gets a free move, and is winning. Check on every move.
learn-piece-taken = Black takes { WORD($piece, form: "your") }. Keep your pieces protected, or out of reach.
learn-piece-doomed = Now you cannot mate and keep all your pieces.
learn-in-circles = The same position has come up three times, so Black claims a draw.
learn-too-slow = That is too slow: Black can now hold out until the fifty moves are up, which is a draw.
learn-no-hint = No move saves this try. Take a move back, or start again.
`,"../../../locale/messages/en/lessons.ftl":`## Sections

lesson-section-pieces = How the pieces move
lesson-section-king = Check and mate
lesson-section-rules = Special rules
lesson-section-mates = Your first mates

## How the pieces move

lesson-rook = The rook
lesson-rook-summary = It moves in straight lines
lesson-rook-1 = The rook moves in straight lines, as far as it likes. Click or tap the rook, then the star.
lesson-rook-2 = It goes up, down, left or right. Collect all the stars.
lesson-rook-3 = It cannot jump over a piece. It captures an enemy piece by landing on it. Capture both black pieces.
lesson-bishop = The bishop
lesson-bishop-summary = It moves diagonally
lesson-bishop-1 = The bishop moves diagonally, as far as it likes. Go to the star.
lesson-bishop-2 = A bishop stays on one colour for ever, so you need both of yours to collect these stars.
lesson-bishop-3 = Like the rook, it cannot jump. Capture both black pieces.
lesson-queen = The queen
lesson-queen-summary = A rook and a bishop in one
lesson-queen-1 = The queen is the strongest piece. She moves straight or diagonally. Collect the stars.
lesson-queen-2 = Capture all the black pieces.
lesson-king = The king
lesson-king-summary = One step at a time
lesson-king-1 = The king moves one square in any direction. Collect the stars.
lesson-king-2 = The king may never step where it could be captured. Take the knight that is not protected.
lesson-knight = The knight
lesson-knight-summary = It jumps in an L
lesson-knight-1 = The knight moves in an L: two squares one way, then one to the side. Collect the stars.
lesson-knight-2 = It is the only piece that jumps over others. Collect the stars.
lesson-knight-3 = It captures only on the square where it lands. Capture all the black pieces.
lesson-pawn = The pawn
lesson-pawn-summary = Forward, and never back
lesson-pawn-1 = A pawn moves one square forward. On its first move it may go two. Go to the star.
lesson-pawn-2 = A pawn captures one square diagonally forward, never straight ahead. Capture all the black pawns.

## Check and mate

lesson-check = Check
lesson-check-summary = Attack the king, and save your own
lesson-check-1 = An attack on the king is called check. Give check with your rook.
lesson-check-2 = You are in check, and must get out at once. There are three ways. The first: move your king.
lesson-check-3 = The second way: put a piece in between. Choose a square where your king protects it.
lesson-check-4 = The third way: capture the piece that gives check.
lesson-checkmate = Checkmate
lesson-checkmate-summary = How a game is won
lesson-checkmate-1 = A check with no way out is checkmate, and wins the game. This king is shut in by its own pawns. Mate it.
lesson-checkmate-2 = A king cannot capture a piece that is protected. Mate with your queen.
lesson-checkmate-3 = Your queen and bishop aim at the same square. Mate in one move.
lesson-checkmate-4 = Even a knight can mate, if the king has no room.

## Special rules

lesson-castling = Castling
lesson-castling-summary = The king and a rook move together
lesson-castling-1 = Castling gives your king shelter. Move the king two squares towards the rook, which hops over it.
lesson-castling-2 = Neither piece may have moved before, and the squares between them must be empty. Castle.
lesson-castling-3 = The king cannot castle out of check, into it, or across an attacked square. Castle on the side where you may.
lesson-promotion = Promotion
lesson-promotion-summary = A pawn becomes a queen
lesson-promotion-1 = A pawn that reaches the far side becomes a queen, rook, bishop or knight. Promote yours.
lesson-promotion-2 = A queen is nearly always best, but not here. Promote to the piece that gives checkmate.
lesson-en-passant = En passant
lesson-en-passant-summary = Capturing a pawn in passing
lesson-en-passant-1 = Black's pawn has just moved two squares, and landed beside yours. You may capture it as if it had moved only one. Do so.
lesson-en-passant-2 = You may do it only on the very next move. Capture the pawn that has just moved.
lesson-draws = Draws
lesson-draws-summary = When nobody wins
lesson-draws-1 = A player who is not in check, but has no legal move, is stalemated: a draw. Beware of it when you are winning! Stalemate Black.
lesson-draws-2 = A king with just one knight or bishop can never mate a bare king, so that is a draw. End this game in a draw with one move.
lesson-draws-3 = When the same position comes up three times, a draw can be claimed. Black has a rook more: save yourself by checking again and again.
lesson-draws-4 = After fifty moves each with no capture and no pawn move, a draw can be claimed too. Players may also agree to one. This is the fiftieth: make any move.

## Your first mates

lesson-two-rooks = Two rooks
lesson-two-rooks-summary = Climb like a ladder
lesson-two-rooks-1 = One rook guards a row, and the other gives check on the last. Mate in one move.
lesson-two-rooks-2 = Check with each rook in turn to push the king to the edge. If it comes near a rook, move that rook far away along its row.
lesson-king-and-queen = King and queen
lesson-king-and-queen-summary = Shrink the box
lesson-king-and-queen-1 = The queen cannot mate alone. She has shut the king in: bring your own king close, then mate. Beware of stalemate.
lesson-king-and-queen-2 = Keep your queen a knight's jump from the king to drive it to the edge. There, leave it two squares, or it may be stalemate. Bring your king, and mate.
lesson-king-and-rook = King and rook
lesson-king-and-rook-summary = The king has to help
lesson-king-and-rook-1 = When the kings face each other, a rook's check along the edge is mate.
lesson-king-and-rook-2 = Check from the side when the kings face each other, and Black must step back. When they do not, follow with your king or make a waiting move with the rook.
`,"../../../locale/messages/en/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Unfinished game
setup-resume = Resume
setup-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
setup-variant = Variant
setup-play-as = Play as
setup-either = Either
setup-two-people = Two people
setup-level = Level
setup-level-is = Level: { $level }
setup-level-random = random moves
setup-level-first = first games
setup-level-beginner = beginner
setup-level-casual = casual player
setup-level-club = club player
setup-level-strong = strong club player
setup-level-master = master
setup-level-beyond = beyond most masters
setup-level-full = full strength
setup-clock = Clock: minutes + seconds a move
setup-no-clock = None
setup-own-clock = Another clock
setup-coach = Coach: warn me of blunders
setup-evaluation = Show who is ahead
setup-more = More options
setup-start = Start from a FEN or a PGN
setup-name = Your name
setup-white-name = White’s name
setup-black-name = Black’s name
setup-odds = Odds
setup-odds-none = No odds
setup-odds-pawn = White gives a pawn
setup-odds-pawn-and-move = Black gives a pawn
setup-odds-knight = White gives a knight
setup-odds-rook = White gives a rook
setup-odds-queen = White gives the queen
setup-draws = Ferz and draws
setup-draws-best = Plays the best move
setup-draws-avoid = Avoids draws
setup-draws-seek = Plays for a draw
setup-paced = Ferz takes its time, as a person would
setup-ponder = At full strength, Ferz thinks on my time
setup-play = Play
setup-new-to-chess = New to chess?
setup-learn-first = Learn the moves first.
setup-bad-clock = Write a clock as 15+10, for 15 minutes and 10 seconds a move; as 40/90, for 40 moves in 90 minutes; or as 30s, for 30 seconds.
setup-already-over = There is nothing left to play. { $ending }.
setup-null-move = A side passes in that game, so it cannot be played on.
setup-other-variant = The start is of another variant: { WORD($start) }, and not { WORD($chosen) }.
setup-odds-with-start = Odds have a start of their own. Choose the odds or your position, not both.
setup-fen-cube = A FEN of Raumschach has five levels of five ranks of five cells, with a vertical bar between levels.
setup-fen-kings = { WORD($colour) } must have exactly one king.
setup-fen-check = { WORD($colour) } is in check, but is not to move.
setup-fen-no-pieces = { WORD($colour) } has no piece, but is not to move.
setup-fen-pawn = A pawn cannot stand on { $square }.

## A game

play-clock = { WORD($colour) }’s clock
play-captures = Has won: { $pieces }
play-depth = depth { $depth }
play-your-move = Your move.
play-to-move = { WORD($colour) } to move.
play-check = Check! { $turn }
play-thinking = Ferz is thinking…
play-coach-looks = The coach is looking…
play-hint-is = Hint: { $san }
play-earlier = You are looking at an earlier move.
play-back-to-game = Back to the game
play-disconnected = The game waits until Ferz is back.
play-unsaved = This game is not being saved. { $cause }
play-reopened = The finished game is kept. A move now begins a new one.
play-are-you-sure = Are you sure?
play-take-it-back = Take it back
play-keep-move = Keep my move
play-ferz-offers = Ferz offers a draw.
play-offers = { WORD($colour) } offers a draw.
play-accept = Accept
play-decline = Decline
play-may-claim = You may claim a draw by { $rule ->
    [repetition] threefold repetition
    [seventy] the seventy-move rule
   *[fifty] the fifty-move rule
}.
play-may-claim-with = With { $san }, you may claim a draw by { $rule ->
    [repetition] threefold repetition
    [seventy] the seventy-move rule
   *[fifty] the fifty-move rule
}.
play-claim = Claim the draw
play-you-win = You win!
play-ferz-wins = Ferz wins.
play-review = Review
play-analyse = Analyse
play-again = Play again
play-take-back = Take back
play-redo = Redo
play-hint = Hint
play-move-now = Move now
play-draw = Draw
play-resign = Resign
play-resign-question = Resign this game?
play-who-resigns = Who resigns?
play-who-offers = Who offers a draw?
play-coach = Coach
play-evaluation = Evaluation
`,"../../../locale/messages/en/practice.ftl":`## Today's practice

practice-title = Today’s practice
practice-card =
    { $kind ->
        [mistake] From your game
        [repertoire] Your repertoire
       *[puzzle] Puzzle
    }
practice-kind =
    { $kind ->
        [mistake] Your mistakes
        [repertoire] Repertoire
       *[puzzle] Puzzles
    }
practice-column =
    { $column ->
        [due] To repeat
        [new] New
       *[done] Done
    }
practice-all = Practise everything
practice-new = new
practice-left = { $left } to go
practice-to-move = { WORD($side) } to move
practice-your-move = What do you play here as { WORD($side) }?
practice-played-against = Against { $name } you played { $move } – find a better move.
practice-right = { $move } is your move
practice-again =
    { $days ->
        [0] This comes again today.
        [1] This comes again tomorrow.
        [one] This comes again in { $days } day.
       *[other] This comes again in { $days } days.
    }
practice-next-due =
    { $days ->
        [1] The next repetition is tomorrow.
        [one] The next repetition is in { $days } day.
       *[other] The next repetition is in { $days } days.
    }
practice-drop = Never ask this again
practice-dropped = That position will not be asked again.
practice-finished = Done for today. Well played!
practice-nothing = Nothing to practise today
practice-get-mistake = Bring in your games, and practise your own mistakes
practice-get-repertoire = Build a repertoire, and practise your openings
practice-more = More new positions
practice-puzzles = Solve puzzles
`,"../../../locale/messages/en/puzzles.ftl":`## Rated puzzles

tactics-task = Find the best move for { WORD($side) }
tactics-after = Your opponent played { $move }.
tactics-go-on = Right! The reply is { $reply }. Go on.
tactics-solved = { $move } solves it!
tactics-skip = Skip
tactics-analyse = Analyse
tactics-rated = Puzzle { $id }, rated { $rating }
tactics-rated-about = Puzzle { $id }, rated about { $rating }
tactics-unrated = You have tried this one before, so your rating stays as it is.
tactics-rating = Your puzzle rating
tactics-provisional = It takes some more puzzles to be sure.
tactics-was-solved = Puzzle { $id }, solved
tactics-was-failed = Puzzle { $id }, not solved
tactics-theme = Theme
tactics-themes = Puzzle themes
tactics-any-theme = Any theme
tactics-level = Difficulty
tactics-level-name =
    { $level ->
        [easiest] Easiest
        [easier] Easier
        [harder] Harder
        [hardest] Hardest
       *[normal] Normal
    }
tactics-sources = Which puzzles
tactics-source =
    { $source ->
        [shipped] Ferz’s own
        [made] From your files
        [imported] Imported
       *[all] All
    }
tactics-group =
    { $group ->
        [motif] Motifs
        [mate] Mates
        [phase] Phases
        [length] Lengths
        [goal] Goals
       *[origin] Games
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
tactics-solved-of = Solved: { $solved } of { $attempted }
tactics-no-such = There is no such puzzle.
tactics-none = There is no puzzle of that kind yet.
tactics-add = More puzzles
tactics-add-about = Ferz finds puzzles in any PGN file of games, and reads lichess’s puzzles from a CSV file.
tactics-choose-file = Choose a file
tactics-stop = Stop
tactics-solve-them = Solve them
tactics-searched = Games searched: { $games }
tactics-added = New puzzles: { $added }. Already here: { $known }. Not readable: { $bad }.
tactics-bad-line = Line { $line } is not a puzzle with a position and legal moves.
tactics-wrong-file = That file holds neither games in PGN nor puzzles in CSV.
tactics-too-large = That file is too large for the browser. Use "ferz puzzles import" or "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Advanced pawn
theme-attackingF2F7 = Attack on f2 or f7
theme-attraction = Attraction
theme-capturingDefender = Removing the defender
theme-castling = Castling
theme-clearance = Clearance
theme-collinearMove = Move along the line
theme-defensiveMove = Defensive move
theme-deflection = Deflection
theme-discoveredAttack = Discovered attack
theme-discoveredCheck = Discovered check
theme-doubleCheck = Double check
theme-enPassant = En passant
theme-exposedKing = Exposed king
theme-fork = Fork
theme-hangingPiece = Hanging piece
theme-interference = Interference
theme-intermezzo = In-between move
theme-kingsideAttack = Kingside attack
theme-pin = Pin
theme-promotion = Promotion
theme-queensideAttack = Queenside attack
theme-quietMove = Quiet move
theme-sacrifice = Sacrifice
theme-skewer = Skewer
theme-trappedPiece = Trapped piece
theme-underPromotion = Underpromotion
theme-xRayAttack = X-ray attack
theme-zugzwang = Zugzwang
theme-mate = Checkmate
theme-mateIn1 = Mate in 1
theme-mateIn2 = Mate in 2
theme-mateIn3 = Mate in 3
theme-mateIn4 = Mate in 4
theme-mateIn5 = Mate in 5 or more
theme-anastasiaMate = Anastasia’s mate
theme-arabianMate = Arabian mate
theme-backRankMate = Back-rank mate
theme-balestraMate = Balestra mate
theme-blindSwineMate = Blind swine mate
theme-bodenMate = Boden’s mate
theme-cornerMate = Corner mate
theme-doubleBishopMate = Two bishops’ mate
theme-dovetailMate = Dovetail mate
theme-epauletteMate = Epaulette mate
theme-hookMate = Hook mate
theme-killBoxMate = Kill box mate
theme-morphysMate = Morphy’s mate
theme-operaMate = Opera mate
theme-pillsburysMate = Pillsbury’s mate
theme-smotheredMate = Smothered mate
theme-swallowstailMate = Swallow’s tail mate
theme-triangleMate = Triangle mate
theme-vukovicMate = Vuković’s mate
theme-opening = Opening
theme-middlegame = Middlegame
theme-endgame = Endgame
theme-pawnEndgame = Pawn ending
theme-knightEndgame = Knight ending
theme-bishopEndgame = Bishop ending
theme-rookEndgame = Rook ending
theme-queenEndgame = Queen ending
theme-queenRookEndgame = Queen and rook ending
theme-oneMove = One move
theme-short = Two moves
theme-long = Three moves
theme-veryLong = Four moves or more
theme-equality = Equality
theme-advantage = Advantage
theme-crushing = Crushing advantage
theme-master = A master’s game
theme-masterVsMaster = Master against master
theme-superGM = The world’s best
`,"../../../locale/messages/en/reasons.ftl":`### Why a move is good or bad. Each claim is checked by benchmarks/reasons.py, which must learn any new one.
### $line is one or more moves with their numbers. $stance is allows, misses or finds.

## Parts of sentences

# $case is subject or object.
reason-piece = { WORD($piece, form: "the") } on { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } and { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, starting with { $line }.
reason-stance =
    { $stance ->
       *[allows] Allows
        [misses] Misses
        [finds] Finds
    } { $what }

## Evaluations

reason-level = the game is level ({ $score })
reason-lead =
    { WORD($side) } is { $degree ->
       *[slight] slightly better
        [clear] clearly better
        [winning] winning
    } ({ $score })
reason-forced-mate = { WORD($side) } has a forced mate
reason-with = With { $line }, { $standing }.
reason-now = Now { $standing }.
reason-best = { $line } was best.

## Mates and draws

reason-mate = mate in { $count }
reason-back-rank-mate = a back-rank mate in { $count }
reason-draw =
    Allows a draw by { $rule ->
        [stalemate] stalemate
        [repetition] repetition
        [fifty] the fifty-move rule
       *[dead] a position in which nobody can mate
    }
reason-stalemate = Stalemate: { WORD($side) } is not in check and has no legal move.

## Tactics

reason-motif =
    { $tactic ->
        [fork] a fork
        [pin] a pin
        [skewer] a skewer
        [discovered_attack] a discovered attack
        [double_check] a double check
        [removed_defender] the removal of a defender
       *[promotion] a promotion
    }
reason-trap =
    { $stance ->
       *[allows] Lets a piece be trapped
        [misses] Misses a way to trap a piece
        [finds] Finds a way to trap a piece
    }
reason-material =
    { $stance ->
       *[allows] Loses material
        [misses] Misses a win of material
        [finds] Finds a win of material
    }
reason-fork = after { $line }, { $attacker } attacks { $targets }
reason-pin = after { $line }, { $pinned } is pinned to { $behind }
reason-pinned-guard = after { $line }, { $pinned } is pinned to { $behind } and cannot take on { $square }
reason-skewer = after { $line }, { $attacker } attacks { $front }, with { $behind } behind it
reason-discovery = after { $line }, { $attacker } has an open line to { $target }
reason-double-check = after { $line }, { $checkers } both give check
reason-trapped = after { $line }, { $piece } is attacked and has no safe square
reason-takes-guard = { $line } takes a defender of { $guarded }
reason-threatens = { $line } threatens { $mate }
reason-attacks = { $line } attacks { $targets }
reason-attacks-shield = { $line } attacks { $front }, which shields { $behind }
reason-deflects = { $line } draws { $guard } away from guarding { $guarded }
reason-free =
    { $stance ->
       *[misses] Misses
        [finds] Sees
    } that { $piece } is undefended.
reason-takeable =
    { $stance ->
       *[misses] Misses
        [finds] Sees
    } that { $piece } can be taken at a profit.
reason-hangs = Hangs { $piece }, which nothing defends.
reason-undefended = Leaves { $piece } undefended.
reason-cheaper = Leaves { $piece } to be taken by { $attacker }.
reason-outnumbered = Leaves { $piece } without enough defenders.
reason-bad-trade = A bad trade on { $square }.
reason-no-recapture = Does not take back: { $line } captures { $piece }.

## What is won. $mood is "would" for a line that was not played.

reason-one =
    { $piece ->
        [queen] the queen
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] two
        [3] three
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } for { $given }
reason-some-material = material
reason-wins =
    { WORD($side) } { $mood ->
        [would] would win
       *[does] wins
    } { $won } with { $line }.
reason-promotes =
    { WORD($side) } { $mood ->
        [would] would promote
       *[does] promotes
    } a pawn with { $line }.
reason-promotes-for =
    { WORD($side) } { $mood ->
        [would] would promote
       *[does] promotes
    } a pawn at the cost of { $given } with { $line }.
reason-promotes-and-wins =
    { WORD($side) } { $mood ->
        [would] would promote a pawn and win
       *[does] promotes a pawn and wins
    } { $won } with { $line }.
reason-counting = That counts what was just taken.
reason-anyway = { WORD($side) } gets this after { $line } too, but gains less in all.

## Quiet faults

reason-threat = Overlooks the threat of { $line }.
reason-better-plan = Misses a stronger plan
reason-king-attack = Allows an attack on the king
reason-is-besieged = after { $line }, { $count } pieces, the queen among them, aim at the squares around { $piece }
reason-weak-king = Weakens the king
reason-is-bare = after { $line }, { $piece } has no pawn close by on the { $file }-file
reason-checks = Exposes the king to checks
reason-no-castling = Loses the right to castle
reason-passed-pawn = Allows a passed pawn
reason-is-passed = after { $line }, no pawn can stop { $piece }
reason-runner = Lets a passed pawn run
reason-is-far =
    after { $line }, { $piece } is { $count ->
        [one] one step
       *[other] { $count } steps
    } from promotion
reason-weak-pawn = Weakens the pawns
reason-is-doubled = after { $line }, { $piece } is doubled
reason-is-isolated = after { $line }, { $piece } is isolated
reason-into-pin = Allows a pin
reason-passive = Leaves a piece passive
reason-is-shut-in = after { $line }, { $piece } has at most one safe square to go to
reason-tempo = Lets a piece be driven away
reason-invasion = Lets the opponent in
reason-has-entered = after { $line }, { $piece } stands in the enemy camp
reason-outpost = Gives up a strong square
reason-is-outpost = after { $line }, no pawn can drive away { $piece }
reason-bishop-pair = Gives up the bishop pair
reason-has-pair = after { $line }, only { WORD($side) } has two bishops
reason-pawn-ending = Goes into a pawn ending
reason-queen-trade = Lets the queens come off

## Praise

reason-sacrifice = Gives up { $piece }: after { $line }, { $standing }.
reason-mating-sacrifice = Gives up { $piece }, and taking it allows mate: { $line }.
reason-only-move = The only good move: after the next best, { $line }, { $standing }.
`,"../../../locale/messages/en/repertoire.ftl":`### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Your repertoire with White
repertoire-title-black = Your repertoire with Black
repertoire-side = Your side
repertoire-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
repertoire-practise = Practise
repertoire-analyse = Analyse
repertoire-start = Start
repertoire-usual-start = To the usual start
repertoire-views = What to show
repertoire-tab-moves = Moves
repertoire-tab-chapters = Chapters
repertoire-tab-gaps = Gaps
repertoire-tab-games = Games
repertoire-tab-engine = Engine
repertoire-empty = Play your openings on the board and add them, or import a PGN file or a lichess study. You can drop it on this page.
repertoire-own-moves = Your move
repertoire-reply-moves = Replies that you cover
repertoire-own-none = None yet. Play one, and add it.
repertoire-reply-none = None yet.
repertoire-others = Also played in the stored games
repertoire-transposes = Transposes into your lines.
repertoire-warning = Kept as a warning, and not practised.
repertoire-add =
    { $count ->
        [one] Add { $count } move
       *[other] Add { $count } moves
    }
repertoire-add-none = Add the line
repertoire-comment = Comment
repertoire-save = Save
repertoire-delete = Delete { $name }
repertoire-deleted = Deleted { $name }.
repertoire-rename = Rename { $name }
repertoire-read = Open { $name } on the analysis board
repertoire-new-chapter = New chapter from this line
repertoire-chapter-name = The chapter’s name
repertoire-unnamed = Unnamed chapter
repertoire-more = Show more
repertoire-import-added =
    { $count ->
        [one] Imported { $count } chapter.
       *[other] Imported { $count } chapters.
    }
repertoire-import-extended =
    { $count ->
        [one] Extended { $count } chapter.
       *[other] Extended { $count } chapters.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } chapter was here already.
       *[other] { $count } chapters were here already.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } chapter was left out.
       *[other] { $count } chapters were left out.
    }
repertoire-changed = Your repertoire has changed elsewhere, and now shows that. Look, and try again.
repertoire-full = Nothing was added, since a repertoire has limits. Chapters: { $chapters }. Moves: { $moves }. A file of whole games belongs under Games.
repertoire-unreadable = A chapter is damaged or too large, so nothing was changed.

## Beside the stored games and the engine

repertoire-source = Games to count
repertoire-own-games = Your own games
repertoire-gaps-about = The commonest replies without an answer.
repertoire-gaps-none = No stored game has a reply that your lines lack.
repertoire-sample = Only the games added last are counted: { $count }.
repertoire-share = { $share } there
repertoire-player = Your name in the games
repertoire-games-none = None of your games with this colour meets your repertoire. Type your name above, or fetch your games:
repertoire-by-player = you left
repertoire-by-opponent = the opponent left
repertoire-by-end = followed to the end
repertoire-left-player = You played { $move }, not { $expected }
repertoire-left-opponent = Your opponent played { $move }, not { $expected }
repertoire-left-end = Your line ended before { $move }
repertoire-never-left = The game ended within your lines
repertoire-newer = Newer
repertoire-older = Older
repertoire-checked = Moves checked: { $checked } of { $moves }
repertoire-check = Check with the engine
repertoire-stop = Stop
repertoire-sound = The engine faults none of the moves that it has checked.
repertoire-fault = { $score } after { $refutation }. Better is { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Prepare for an opponent
prepare-about = From their stored games: what they play, where they go wrong, and where that meets your repertoire. Import their games under Games first.
prepare-name = The opponent’s name
prepare-side = Your opponent will have
prepare-all-games = All stored games
prepare-since = Since the year (optional)
prepare-go = Prepare
prepare-change = Change
prepare-none-white = “{ $name }” has White in none of these games.
prepare-none-black = “{ $name }” has Black in none of these games.
prepare-as-white = { $name } with White
prepare-as-black = { $name } with Black
prepare-score = scores { $share }
prepare-theirs = What your opponent plays here
prepare-against = What your opponent has met here
prepare-no-moves = None of their games goes on from here in the first twenty moves.
prepare-kept = In your repertoire
prepare-findings = Findings
prepare-openings = How they open
prepare-lines = Main lines
prepare-weaknesses = Where they score badly
prepare-weaknesses-about = Clearly below their usual score, in five games or more. Some of these will be chance.
prepare-novelties = Where they leave theory
prepare-novelties-about = Theory is the named openings, and any position that three other stored games have.
prepare-faults = Habits that the engine faults
prepare-uncovered = What your repertoire lacks
prepare-surprises = Your moves that they have not met
prepare-no-repertoire = Make a repertoire, to see where it meets their games.

## The tree that grows under a position

tree-none = Grow a tree under this position: Ferz extends the lines that matter most and keeps all that it finds. It goes on if you close this tab.
tree-not-here = The tree has no move here yet.
tree-grow = Grow
tree-time = For how long
tree-effort = Effort for each position
tree-quick = Quick
tree-normal = Normal
tree-deep = Deep
tree-growing = Growing: { $count } new, { $time } left.
tree-root = Go to its root
tree-positions =
    { $count ->
        [one] { $count } position searched
       *[other] { $count } positions searched
    }
tree-preferred = Prefer { $move }
tree-ignored = Ignore { $move }
tree-add-line = Add this line to the tree
`,"../../../locale/messages/en/review.ftl":`### A reviewed game, its puzzles, and the offline reports.

review-working = Reviewing the game…
review-stopped = The review was stopped.
review-nothing = There is no game to review yet.
review-no-moves = This game has no moves.
review-help = Step with the arrows, or pick a move or a point on the graph.
review-side = { WORD($side) }
review-percent = { $number }%
review-accuracy = accuracy
review-graph = White’s winning chances through the game
review-phase =
    { $phase ->
        [opening] Opening
        [middlegame] Middlegame
       *[endgame] Endgame
    }
review-remarks = The verdict
review-count-brilliant =
    { $count } { $count ->
        [one] brilliant move
       *[other] brilliant moves
    }
review-count-great =
    { $count } { $count ->
        [one] great move
       *[other] great moves
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] inaccuracy
       *[other] inaccuracies
    }
review-count-mistake =
    { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
review-count-blunder =
    { $count } { $count ->
        [one] blunder
       *[other] blunders
    }
review-is-book = { $move } is a book move
review-is-forced = { $move } is forced
review-is-brilliant = { $move } is brilliant
review-is-great = { $move } is a great move
review-is-best = { $move } is best
review-is-good = { $move } is good
review-is-inaccuracy = { $move } is an inaccuracy
review-is-mistake = { $move } is a mistake
review-is-blunder = { $move } is a blunder
review-was-best = { $move } was best ({ $score }).
review-cost =
    { $move } costs { $count } { $count ->
        [one] point
       *[other] points
    } of winning chance.
review-line-why = Why
review-line-better = Best
review-next-fault = Next fault
review-practise = Puzzles for { WORD($side) }
review-analyse = Analyse
review-download = Download

## Puzzles

puzzle-title = Learn from your mistakes
puzzle-working = Making puzzles…
puzzle-none = This game gives no puzzle: at none of the mistakes would a better move have clearly won or saved it.
puzzle-back = Back to the review
puzzle-goal-win = { WORD($side) } to move and win
puzzle-goal-save = { WORD($side) } to move and save the game
puzzle-task = The game went { $move } – find a better move.
puzzle-best = { $move } is the best move
puzzle-as-good = { $move } is good too
puzzle-wrong = { $move } is not it. Try again.
puzzle-same = { $move } is the move of the game. Try again.
puzzle-illegal = That is not a legal move here, or it could mean more than one.
puzzle-hint = Hint
puzzle-hint-given = Move the piece on { $square }.
puzzle-solution = Solution
puzzle-next = Next
puzzle-game = See it in the game
puzzle-game-against = See it in the game against { $name }
puzzle-number = Puzzle { $number } of { $total }
puzzle-solved = { $count } solved
puzzle-all-solved = all solved!
puzzle-outcome =
    Puzzle { $number }: { $outcome ->
        [solved] solved
        [helped] solved with help
        [shown] solution seen
        [tried] begun
       *[new] new
    }

## Reports

report-credit = Reviewed by { $engine }. The board is chessground, with pieces by Colin M. L. Burnett, under the GPL.
report-all-games = All games
report-games = Reviewed games
report-habits-of = Habits and puzzles of { $name }
report-game = Game
report-game-count = Games
report-players = White and Black
report-result = Result
report-accuracy = Accuracy
report-faults =
    { $fault ->
        [inaccuracy] Inaccuracies
        [mistake] Mistakes
       *[blunder] Blunders
    }
report-course = Course
report-opening = Opening
report-record =
    { $games } { $games ->
        [one] game
       *[other] games
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = mean accuracy { $accuracy }
report-costliest = These are the costliest of { $total }.
report-error-means = An error is a mistake or a blunder.
report-by-cause = By cause
report-by-phase = By phase
report-by-clock = By time left
report-by-opening = By opening
report-allowed = Allowed
report-missed = Missed
report-moves = Moves
report-errors = Errors
report-rate = In 100 moves
report-tactic =
    { $tactic ->
        [hanging_piece] Hanging piece
        [hanging_pawn] Hanging pawn
        [bad_trade] Bad trade
        [fork] Fork
        [pin] Pin
        [skewer] Skewer
        [discovered_attack] Discovered attack
        [double_check] Double check
        [trapped_piece] Trapped piece
        [removed_defender] Removed defender
        [back_rank_mate] Back-rank mate
        [mate] Mate
        [promotion] Promotion
        [stalemate] Stalemate
       *[material] Other win of material
    }
report-flaw =
    { $flaw ->
        [threat] Overlooked threat
        [king_safety] King safety
        [passed_pawn] Passed pawn
        [weak_pawn] Weak pawn
        [passive_piece] Passive piece
        [active_piece] Strong square
       *[exchange] Wrong exchange
    }
report-unexplained = No cause found
report-time-left =
    { $range ->
        [0] Under 10 seconds
        [1] 10 to 30 seconds
        [2] 30 to 60 seconds
        [3] 1 to 3 minutes
        [4] 3 to 10 minutes
       *[5] 10 minutes or more
    }
report-opening-as = { $opening }, as { WORD($side) }
report-no-opening = No named opening
`,"../../../locale/messages/en/rules.ftl":`### The rules of the variants.

rules-play = Play { WORD($variant) }
rules-link = Rules
rules-chess960-summary = The first rank is shuffled.
rules-chess960-1 = The pieces behind the pawns start in one of 960 orders, the same for both sides.
rules-chess960-2 = To castle, move the king onto its rook. They end where they would in chess.
rules-chess960-3 = All else is as in chess.
rules-antichess-summary = Lose all your pieces to win.
rules-antichess-1 = You win when you have no piece left, or no move.
rules-antichess-2 = If you can capture, you must. Among several captures you may choose.
rules-antichess-3 = The king is an ordinary piece: there is no check and no castling, and a pawn may become a king.
rules-antichess-4 = The same position three times, or fifty moves with no capture or pawn move, is a draw. So is a game with only bishops that can never meet.
rules-chaturanga-summary = The ancestor of chess, with elephants.
rules-chaturanga-1 = Checkmate wins, and so does leaving your opponent without a move. A king left alone plays on.
rules-chaturanga-2 = The king, rooks and knights move as in chess. There is no castling.
rules-chaturanga-3 = The same position three times, or seventy moves with no capture or pawn move, is a draw.
rules-chaturanga-queen = The ferz, written Q, steps one square diagonally.
rules-chaturanga-bishop = The elephant, written B, leaps exactly two squares diagonally, over anything.
rules-chaturanga-pawn = A pawn never steps twice, and becomes a ferz on the last rank.
rules-raumschach-summary = Chess in three dimensions.
rules-raumschach-1 = The five boards are the levels of a cube, from A at the bottom to E at the top. A cell is named by level, file and rank, as in Cc3, and a move by its two cells.
rules-raumschach-2 = Checkmate wins. There is no castling, double step or en passant.
rules-raumschach-3 = Stalemate, two bare kings, the same position three times, and fifty moves with no capture or pawn move are draws.
rules-raumschach-rook = A rook changes one of level, file and rank: it goes through the faces of its cell.
rules-raumschach-bishop = A bishop changes two of them by the same amount: it goes through the edges.
rules-raumschach-unicorn = A unicorn changes all three by the same amount: it goes through the corners.
rules-raumschach-queen = The queen moves as any of those three, and the king one step in the same ways.
rules-raumschach-knight = A knight leaps two cells along one axis and one along another.
rules-raumschach-pawn = A pawn steps one rank forward, or one level towards the enemy. From Cc3 a white pawn captures on Cb4, Cd4, Db3, Dd3 and Dc4. It is promoted on the rank where the enemy king began, to any piece but a king.
`,"../../../locale/messages/en/shell.ftl":`### What surrounds every page, and the board.

shell-play = Play
shell-learn = Learn
shell-coach = Coach
shell-coach-coach = Home
shell-coach-practice = Practice
shell-coach-insights = Insights
shell-coach-puzzles = Puzzles
shell-coach-repertoire = Repertoire
shell-analysis = Analysis
shell-games = Games
shell-new-game = New game
shell-you = You
shell-settings = Settings
shell-language = Language
shell-language-auto = The browser’s
shell-model-written = The translations were written by a language model, and may have mistakes.
shell-theme = Theme
shell-theme-auto = The system’s
shell-theme-light = Light
shell-theme-dark = Dark
shell-sound = Sound
shell-close = Close
shell-cancel = Cancel
shell-undo = Undo
shell-back = Back
shell-retry = Try again
shell-loading = Loading…
shell-error = That did not work
shell-no-such-page = There is no such page.
shell-not-sent = Ferz could not read that.
shell-unexpected = The page has a fault. Reload it: your work is saved.
shell-connection-lost = Reconnecting… Is “ferz serve” still running?
shell-connection-locked = Open the whole address that “ferz serve” printed.

## The board

board-label = Chess board. Arrow keys move between squares; Enter picks up and puts down.
board-cube-label = Five levels. Arrow keys move on one; Page Up and Page Down change level.
board-cube-legend = A is the bottom of the cube, and E the top. Point at a cell to see those above and below it.
board-level = Level { $level }
board-piece = { WORD($colour, form: "adjective") } { WORD($piece) }
board-promote = Promote to { WORD($piece, form: "a") }
board-picked-up = Picked up from { $square }
board-flip = Flip the board
board-first = Start of the game
board-previous = Previous move
board-next = Next move
board-last = Last move
board-moves = Moves
board-type-move = Type a move
`,"../../../locale/messages/en/words.ftl":`### Pieces, sides and variants, for WORD().

word-pawn = pawn
    .the = the pawn
    .a = a pawn
    .your = your pawn
    .plural = pawns
word-knight = knight
    .the = the knight
    .a = a knight
    .your = your knight
    .plural = knights
word-bishop = bishop
    .the = the bishop
    .a = a bishop
    .your = your bishop
    .plural = bishops
word-rook = rook
    .the = the rook
    .a = a rook
    .your = your rook
    .plural = rooks
word-queen = queen
    .the = the queen
    .a = a queen
    .your = your queen
    .plural = queens
word-king = king
    .the = the king
    .a = a king
    .your = your king
    .plural = kings
word-unicorn = unicorn
    .the = the unicorn
    .a = a unicorn
    .your = your unicorn
    .plural = unicorns
word-elephant = elephant
    .the = the elephant
    .a = an elephant
    .your = your elephant
    .plural = elephants
word-ferz = ferz
    .the = the ferz
    .a = a ferz
    .your = your ferz
    .plural = ferzes
word-white = White
    .adjective = white
word-black = Black
    .adjective = black

word-chess = Chess
word-chess960 = Chess960
word-antichess = Antichess
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } on { $square }
`,"../../../locale/messages/es/analysis.ftl":`analysis-untitled = Tablero sin nombre
analysis-empty = Mueve las piezas, o pega o arrastra un FEN o un PGN.
analysis-boards = Tableros
analysis-new = Nuevo
analysis-new-board = Tablero nuevo
analysis-open = Abrir
analysis-save = Guardar
analysis-edit = Editar
analysis-play = Jugar desde aquí
analysis-done = Listo
analysis-redo = Rehacer
analysis-notes = Notas
analysis-comment = Comentar
analysis-comment-on = Comentario sobre { $move }
analysis-comment-before = Comentario antes de { $move }
analysis-comment-start = Comentario sobre la posición inicial
analysis-promote = Subir la variante
analysis-main-line = Principal
analysis-make-main-line = Convertir en línea principal
analysis-delete = Borrar
analysis-delete-from-here = Borrar desde aquí
analysis-deleted =
    { $count ->
        [one] Se ha borrado { $count } jugada.
       *[other] Se han borrado { $count } jugadas.
    }
analysis-previous-kept = Tu otro análisis sigue en Tableros.
analysis-changed = Este tablero ha cambiado en otro sitio y ya está al día. Míralo y vuelve a intentarlo.
analysis-played = Esta partida se queda como se jugó. Puedes cambiar sus jugadas en una copia.
analysis-twin = Esta misma partida ya está entre tus partidas.
analysis-too-large = Eso no cabe en una partida, así que no se ha cambiado nada.
analysis-full = En un tablero caben como máximo { $most } jugadas, contando las variantes.
analysis-unkept = Este tablero solo dura hasta que Ferz se cierre, así que descarga lo que necesites. { $why }
analysis-no-board = Este tablero no está. Si se borró, búscalo en Tableros.
analysis-no-boards = Aquí se guarda cada tablero en el que trabajes.
analysis-find-board = Buscar un tablero
analysis-board-open = Abierto ahora
analysis-board-stored = En tus partidas
analysis-board-deleted = Se ha borrado el tablero.
analysis-open-title = Abrir una posición o una partida
analysis-paste = Pega un FEN o un PGN
analysis-choose-file = Elegir un archivo…
analysis-which-game = ¿Qué partida?
analysis-first-games = Estas son las primeras { $shown } de { $total }. Para verlas todas, importa el archivo en Partidas.
analysis-save-title = Guardar o compartir
analysis-kept-as-board = Cada cambio se guarda en Tableros. Entre tus partidas, saldría en las búsquedas y contaría en el explorador.
analysis-kept-as-game = Esta es una de tus partidas. Cada cambio se guarda en ella.
analysis-store = Guardar en mis partidas
analysis-make-copy = Hacer una copia
analysis-copy-fen = Copiar FEN
analysis-copy-pgn = Copiar PGN
analysis-download = Descargar
analysis-details = Nombre y datos

## Tags

tag-event = Nombre o torneo
tag-white = Blancas
tag-black = Negras
tag-whiteelo = Elo de las blancas
tag-blackelo = Elo de las negras
tag-date = Fecha
tag-site = Lugar
tag-round = Ronda
tag-result = Resultado
tag-no-result = Ninguno
tag-too-long = Un nombre puede tener como máximo { $most } letras.
tag-bad-date = Escribe la fecha con el año primero, como en 2024.12.31. Basta con el año.
tag-bad-rating = El Elo es un número entero, como 1500.
tag-result-forced = La partida termina en el tablero, y eso decide el resultado.

## The engine and the explorer

engine-switch = Motor
engine-threat = Amenaza
engine-lines = Líneas
engine-line-count =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
engine-every-move = Todas
engine-thinking = Pensando…
engine-over = La partida ha terminado.
engine-depth = Profundidad { $depth }
engine-speed = { $millions } M posiciones/s
engine-remembered = recordado
engine-deeper = Profundizar
engine-threat-is-check = En jaque, la amenaza es el propio jaque.
engine-not-kept = estas líneas no se pueden guardar
explorer-title = Explorador
explorer-none = Ninguna de tus partidas sigue desde aquí.
explorer-list = Ver estas partidas
explorer-results = Victorias de las blancas: { $white }. Tablas: { $draws }. Victorias de las negras: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Buena jugada
glyph-2 = Error
glyph-3 = Jugada brillante
glyph-4 = Error grave
glyph-5 = Jugada interesante
glyph-6 = Jugada dudosa
glyph-7 = Jugada única
glyph-22 = Zugzwang
glyph-10 = Posición igualada
glyph-13 = Posición incierta
glyph-14 = Ligera ventaja blanca
glyph-15 = Ligera ventaja negra
glyph-16 = Ventaja blanca
glyph-17 = Ventaja negra
glyph-18 = Ventaja decisiva blanca
glyph-19 = Ventaja decisiva negra
glyph-146 = Novedad
glyph-32 = Ventaja de desarrollo
glyph-36 = Iniciativa
glyph-40 = Ataque
glyph-132 = Contrajuego
glyph-138 = Apuros de tiempo
glyph-44 = Con compensación
glyph-140 = Con la idea

## The drawer, and drawing

drawer-title = Lo que se sabe de esta posición
drawer-explorer = Partidas
drawer-people = Personas
drawer-tree = Árbol
draw-switch = Dibujar flechas y círculos
draw-help = Arrastra o elige dos casillas para una flecha. Elige una dos veces para un círculo.
draw-board = Tablero para dibujar. Las flechas del teclado cambian de casilla; Intro empieza y termina una flecha.
draw-green = Verde
draw-red = Rojo
draw-blue = Azul
draw-yellow = Amarillo
draw-clear = Borrar
draw-begun = Dibujando desde { $square }
draw-arrow = Flecha de { $from } a { $to }
draw-circle = Círculo en { $square }
draw-erased = Borrado
`,"../../../locale/messages/es/coach.ftl":`### Los avisos del entrenador.

coach-loses-by-force = Eso pierde por fuerza, empezando por { $line }.
coach-had-win = Tenías una victoria forzada. ¡Mira otra vez!
coach-had-mate-at-once = Podías dar jaque mate. ¡Mira otra vez!
coach-had-mate = Tenías un mate en { $count } jugadas.
coach-allows-mate-at-once = Eso permite un mate inmediato: { $line }.
coach-allows-mate = Eso permite un mate en { $count }, empezando por { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } de { $from } puede capturar { WORD($piece, form: "your") } de { $square }.
coach-had-material = Ahí podías ganar material.
coach-had-better = Tenías una jugada mucho mejor.
`,"../../../locale/messages/es/course.ftl":`## Sections

lesson-section-tactics = Táctica
lesson-section-patterns = Patrones de mate
lesson-section-opening = La apertura
lesson-section-pawn-endings = Rey y peón
lesson-section-rook-endings = Finales de torres

## Tactics

lesson-forks = Horquillas
lesson-forks-summary = Ataca dos piezas a la vez
lesson-forks-1 = En una horquilla, una pieza ataca dos a la vez. Las negras solo pueden salvar una. Ataca al rey y a la torre, y luego captura la torre.
lesson-forks-2 = Hasta un peón puede hacer una horquilla. Ataca dos piezas con uno y gana una de ellas.
lesson-forks-3 = Busca una pieza sin protección. Atácala con tu dama y da jaque con la misma jugada.
lesson-forks-4 = Si aún no hay horquilla, prepárala. Entrega tu dama para atraer al rey, y tu caballo recuperará más.
lesson-pins = Clavadas
lesson-pins-summary = Una pieza que no puede huir
lesson-pins-1 = Una pieza que tapa un ataque a su rey está clavada: no puede salir de la línea. Clava la torre y luego captúrala.
lesson-pins-2 = La dama y el rey están en la misma línea. Clava la dama con una pieza protegida y gánala.
lesson-pins-3 = La torre está clavada, pero la protege un peón. No tengas prisa: atácala otra vez, con algo de menos valor, y gánala.
lesson-skewers = Enfiladas
lesson-skewers-summary = Gana la pieza de detrás
lesson-skewers-1 = La enfilada es una clavada al revés: el rey está delante y tiene que apartarse. Da jaque y captura lo que había detrás.
lesson-skewers-2 = El alfil ensarta por una diagonal. Busca aquella en la que están el rey y la torre.
lesson-discoveries = Ataques a la descubierta
lesson-discoveries-summary = Una jugada, dos atacantes
lesson-discoveries-1 = Al mover tu caballo, la torre de detrás da jaque. Salta adonde ataque a la dama y gánala.
lesson-discoveries-2 = Tu alfil está entre tu torre y la dama. Muévelo con jaque, aunque te cueste el alfil.
lesson-discoveries-3 = En el jaque doble, dos piezas atacan al rey a la vez, y solo vale mover el rey. Da mate en una jugada.

## Mating patterns

lesson-back-rank = El mate del pasillo
lesson-back-rank-summary = Encerrado por sus peones
lesson-back-rank-1 = Una torre vigila la última fila de las negras, pero tú tienes dos. Da mate en dos jugadas.
lesson-back-rank-2 = El mate vale más que cualquier pieza, incluso la dama. Da mate en dos jugadas.
lesson-back-rank-3 = Este rey tiene una salida. Llévalo primero al rincón. Da mate en tres jugadas.
lesson-ladder = La escalera
lesson-ladder-summary = También funciona de lado
lesson-ladder-1 = La escalera sirve hacia cualquier borde. Deja la torre que corta el paso al rey y da jaque con la otra. Da mate en dos jugadas.
lesson-ladder-2 = La dama y la torre también suben la escalera. Da jaque con una y luego con la otra, y mate en tres jugadas.
lesson-smothered-mate = Mate de la coz
lesson-smothered-mate-summary = Basta un caballo
lesson-smothered-mate-1 = Obliga a las negras a ocupar la última casilla libre de su rey, y tu caballo hará el resto. Da mate en dos jugadas.
lesson-smothered-mate-2 = Ahora, desde una jugada antes. Empieza con un jaque doble y da mate en tres jugadas.
lesson-named-mates = Mates con nombre
lesson-named-mates-summary = Tres imágenes para recordar
lesson-named-mates-1 = El mate árabe: en el rincón, el caballo protege a la torre y vigila la última casilla libre. Da mate en una jugada.
lesson-named-mates-2 = El mate de la ópera: el alfil protege a la torre y vigila la casilla delante del rey. Da mate en una jugada.
lesson-named-mates-3 = El mate de las hombreras: el rey tiene sus torres a los lados, así que la dama no necesita ayuda. Da mate en una jugada.
lesson-sacrifices = Sacrificios famosos
lesson-sacrifices-summary = Abre una línea hacia el rey
lesson-sacrifices-1 = El mate de Boden lo dan dos alfiles cuyas diagonales se cruzan. Ábrele paso al segundo. Da mate en dos jugadas.
lesson-sacrifices-2 = El mate de Greco: tu alfil retiene al rey en el rincón. Abre la columna h para tu dama. Da mate en dos jugadas.
lesson-sacrifices-3 = El mate de Anastasia: el caballo encierra al rey en el borde y la torre da mate en la columna h. Da mate en tres jugadas.
lesson-sacrifices-4 = El mate de Damiano: tu dama quiere llegar a h7, junto a tu peón. Entrega la torre para que entre con jaque. Da mate en tres jugadas.

## The opening

lesson-centre = El centro
lesson-centre-summary = Las cuatro mejores casillas
lesson-centre-1 = El centro son d4, e4, d5 y e5. Un peón allí gana espacio y deja salir a tus piezas. Pon uno allí.
lesson-centre-2 = Si las negras te dejan, pon un segundo peón en el centro.
lesson-development = El desarrollo
lesson-development-summary = Primero, caballos y alfiles
lesson-development-1 = Las piezas en casa hacen poco. Saca un caballo o un alfil. La dama puede esperar.
lesson-development-2 = No muevas dos veces la misma pieza sin motivo. Saca una nueva.
lesson-development-3 = A la dama que sale pronto se la puede perseguir. Saca una pieza, y mejor si la ataca.
lesson-king-safety = El rey a salvo
lesson-king-safety-summary = Enroca pronto y vigila
lesson-king-safety-1 = El centro del tablero se abrirá pronto. Saca de ahí a tu rey: enroca.
lesson-king-safety-2 = Antes de cada jugada, pregúntate qué amenazan las negras. Aquí la dama y el alfil apuntan a f2. Evita el mate sin perder ninguna pieza.
lesson-king-safety-3 = Ahora juega una apertura entera contra Ferz. Saca los dos caballos y los dos alfiles y enroca, sin errores graves.

## King and pawn

lesson-square = El cuadrado del peón
lesson-square-summary = ¿Lo alcanza el rey?
lesson-square-1 = Imagina un cuadrado cuyo lado es el camino del peón hasta la última fila. Si el rey no puede entrar en él, no alcanza al peón. Corona el tuyo.
lesson-square-2 = Ahora persigues tú. Entra en el cuadrado del peón negro y atrápalo para hacer tablas.
lesson-square-3 = Un peón en su casilla inicial puede avanzar dos, así que su cuadrado es más pequeño de lo que parece. Corónalo.
lesson-opposition = La oposición
lesson-opposition-summary = Haz que el otro rey ceda el paso
lesson-opposition-1 = Cuando los reyes están frente a frente con una casilla en medio, el que mueve debe ceder el paso. Ponte frente al rey negro, delante de tu peón, rodéalo y corona.
lesson-opposition-2 = Ahora defiende. Retrocede en línea recta, para ponerte frente al rey venga por donde venga. Consigue las tablas.
lesson-opposition-3 = Quédate delante del peón y ponte frente al rey cada vez que avance. Consigue las tablas.
lesson-key-squares = Casillas clave
lesson-key-squares-summary = El rey va delante
lesson-key-squares-1 = Las casillas clave de este peón están dos filas por delante: d4, e4 y f4. Si tu rey llega a una y el peón está a salvo, puedes ganar. Ve allí y luego corona.
lesson-key-squares-2 = Aquí son b5, c5 y d5. Deja el peón donde está y corre con tu rey a una de ellas. Luego corona.
lesson-key-squares-3 = Con un peón de torre es distinto: al rey que llega al rincón delante de él no se le puede echar. Corre allí y consigue las tablas.

## Rook endings

lesson-rook-and-pawn = Torres y peones
lesson-rook-and-pawn-summary = Dos trucos que ganan
lesson-rook-and-pawn-1 = Levanta un muro en la quinta fila, que el rey negro no pueda cruzar. Si el peón avanza solo, tu torre lo atrapa. Gánalo.
lesson-rook-and-pawn-2 = Tu torre estorba a su propio peón. Llévala adonde, si las negras capturan el peón, una enfilada gane la torre.
lesson-lucena = El puente de Lucena
lesson-lucena-summary = Cómo ganar con un peón de más
lesson-lucena-1 = La torre negra no para de dar jaques. Pon tu torre en medio, donde la proteja tu rey: ese es el puente. Luego corona.
lesson-lucena-2 = Ahora, todo entero. Aleja al rey negro con un jaque, pon tu torre en la cuarta fila y saca tu rey hacia ella. Corona o gana la torre.
lesson-philidor = La defensa de Philidor
lesson-philidor-summary = Cómo resistir con un peón de menos
lesson-philidor-1 = Mantén tu rey delante del peón y tu torre en la tercera fila, para que no entre el rey negro. Si el peón pisa esa fila, da jaques por detrás. Resiste doce jugadas.
lesson-philidor-2 = El peón ha avanzado, y el rey negro ya no tiene refugio por detrás. Lleva tu torre al otro extremo y da jaques desde allí. Resiste doce jugadas.
lesson-philidor-3 = Contra un peón de la columna g basta con esperar, con tu rey delante de él y tu torre en la primera fila. Resiste doce jugadas.

## The page

learn-courses = Cursos
learn-course-1 = Primeros pasos
learn-course-2 = Siguientes pasos
learn-on-to-puzzles = Resuelve problemas

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = ¡Buena jugada! { $reply }
learn-defended = Las negras tienen defensa, así que no es mate en { $count }.
learn-win-gone = Ya no hay victoria: con las mejores jugadas, las negras no pierden.
learn-only-better = Todavía estás mejor, pero las negras salen bien libradas. Busca una jugada que gane más.
learn-won-material = Has ganado material y tienes la partida ganada. ¡Muy bien!
learn-king-left = A las negras solo les queda el rey, y puedes darle mate. ¡Muy bien!
learn-draw-gone = Ya no hay tablas: las negras pueden forzar la victoria.
learn-held = Has resistido hasta la jugada { $count } y siguen siendo tablas. ¡Muy bien!
learn-pawn-gone = A las negras no les quedan peones y no pueden forzar la victoria. ¡Muy bien!
learn-saved-by-stalemate = Rey ahogado: tablas. ¡Te has salvado!
learn-blunder = Es un error grave: ahora las negras están mucho mejor.
learn-centre = Ese peón está en el centro. ¡Muy bien!
learn-not-centre = Eso no pone ningún peón nuevo en d4, e4, d5 ni e5.
learn-developed = Una pieza más en juego. ¡Muy bien!
learn-not-developed = Eso no saca ningún caballo ni alfil nuevo.
learn-knight-on-edge = En el borde un caballo alcanza como mucho cuatro casillas, y más cerca del centro, ocho.
learn-parried = Has evitado el mate. ¡Muy bien!
learn-mobilised = Has enrocado y no queda ningún caballo ni alfil en casa. ¡Muy bien!
learn-cannot-castle = Ahora ya no puedes enrocar.
`,"../../../locale/messages/es/editor.ftl":`editor-title = Editor de posiciones
editor-help = Arrastra una pieza al tablero, o elige una y toca las casillas. Sácala del tablero para quitarla.
editor-hand = Mover piezas
editor-remove = Quitar piezas
editor-analyse = Analizar
editor-find = Buscar partidas
editor-turn = Juegan
editor-en-passant = Captura al paso
editor-castling = Enroque
editor-start = Posición inicial
editor-empty = Vaciar
editor-impossible = Ninguna partida puede llegar aquí. { $why }

## Positions

position-no-king = { CAPITAL(WORD($side, form: "the")) } no tienen rey.
position-many-kings = { CAPITAL(WORD($side, form: "the")) } tienen más de un rey.
position-many-pieces = { CAPITAL(WORD($side, form: "the")) } tienen más de 16 piezas.
position-kings-touch = Los reyes no pueden estar juntos.
position-pawn-on-edge = Un peón no puede estar en { $square }, en la primera o la última fila.
position-opponent-in-check = { CAPITAL(WORD($side, form: "the")) } están en jaque, pero le toca jugar al otro bando.
position-castling = Aquí no se puede enrocar con una torre en { $square }.
position-en-passant = Ningún peón puede acabar de pasar por { $square }.
position-invalid = Las reglas no permiten esta posición.
position-many-pawns = { CAPITAL(WORD($side, form: "the")) } tienen { $count } peones, y solo empiezan con 8.
position-many-promoted = { CAPITAL(WORD($side, form: "the")) } tienen más piezas de sobra que peones han podido coronar.
position-pawn-files = Los peones de { WORD($side, form: "the") } necesitan más capturas para llegar a sus columnas que piezas ha perdido el otro bando.
position-many-checks = { CAPITAL(WORD($side, form: "the")) } reciben jaque de { $count } piezas, y una jugada solo puede dar jaque con dos.
position-impossible-check = Ninguna jugada ha podido dar este jaque a { WORD($side, form: "the") }.

## FEN

fen-character = El FEN tiene «{ $letter }», que no es ninguna pieza.
fen-rank-length = La fila { $rank } del FEN no tiene 8 casillas.
fen-rank-count = El FEN no tiene 8 filas.
fen-turn = En un FEN, el bando que juega es w o b.
fen-castling = En un FEN, los enroques son letras de KQkq, columnas o un guion.
fen-en-passant = En un FEN, la captura al paso es una casilla o un guion.
fen-counter = Un FEN termina con dos números de 0 a 65535.
fen-extra = El FEN tiene más de seis partes.
`,"../../../locale/messages/es/errors.ftl":`## The store

error-no-game = No existe la partida { $id }.
error-disk-full = El disco está lleno. Todo lo guardado antes está a salvo. Libera espacio y vuelve a intentarlo.
error-store-damaged = El archivo de tus partidas está dañado y se ha dejado como estaba. Restaura una copia o rescata lo legible con «ferz games export».
error-store-foreign = Donde Ferz guarda tus partidas hay un archivo de otro programa, que se ha dejado como estaba. «ferz games list» dice qué archivo mover.
error-store-newer = Tus partidas las guardó un Ferz más nuevo. Actualiza Ferz para abrirlas.
error-store-busy = Otro programa está usando tus partidas. Inténtalo de nuevo en un momento.
error-store-unreachable = Ferz no puede leer o escribir el archivo de tus partidas. Puede que su carpeta sea de solo lectura o que el disco esté lleno.
error-game-lost = La partida { $id } está en una parte dañada del archivo y no se puede leer.
error-game-changed = La partida { $id } se ha cambiado o borrado en otro sitio.
error-game-not-played = La partida { $id } se importó, no se jugó aquí. Ábrela desde Partidas.
error-game-not-chess = La partida { $id } es de { WORD($variant) }, y aquí solo sirven el ajedrez y el ajedrez 960.
error-game-unplayable = La partida { $id } tiene una posición o unas reglas que Ferz no sabe jugar. Se conserva y se puede exportar.

## The server

error-no-page = Esa página no existe.
error-not-understood = Ferz no lo ha entendido. Revisa la dirección o recarga la página.
error-unexpected = Algo ha fallado. Los detalles están en la ventana donde se inició Ferz.
error-too-large = Eso pasa de { $megabytes } MB. Para archivos grandes, usa «ferz games import».
error-too-large-unpacked = Eso pasa de { $megabytes } MB al descomprimirlo. Para archivos grandes, usa «ferz games import».
error-too-much = Eso es más de lo que Ferz admite de una vez.
error-too-many-tabs = Ferz ya está pensando en demasiadas pestañas. Cierra una y vuelve a intentarlo.
error-crashed = El análisis ha fallado; por favor, avísanos de la posición. Tus partidas están guardadas.

## Who may come in

error-other-host = Ferz solo responde en http://127.0.0.1:{ $port } y http://localhost:{ $port }.
error-other-site = Ferz solo responde a su propia página.
error-private = Este Ferz es privado. Abre la dirección completa que mostró «ferz serve».
error-locked-title = Este Ferz es privado
error-locked-yours = Si lo iniciaste tú, abre la dirección completa que mostró { $command }, con su { $secret }. El navegador la recordará en una cookie y tus marcadores funcionarán.
error-locked-theirs = Si lo inició otra persona, ejecuta tú { $command } para tener el tuyo.
`,"../../../locale/messages/es/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Tablas por ahogado: no hay jugada legal ni jaque
    [insufficient_material] Tablas: ningún bando tiene piezas para ganar
    [dead_position] Tablas: ningún bando puede dar ya jaque mate
    [resignation] Tablas: un bando abandonó, pero el otro no podía ganar
    [fifty_moves] Tablas: cincuenta jugadas sin capturas ni movimientos de peón
    [seventy_five_moves] Tablas: setenta y cinco jugadas sin capturas ni movimientos de peón
    [threefold_repetition] Tablas: la misma posición tres veces
    [fivefold_repetition] Tablas: la misma posición cinco veces
    [seventy_moves] Tablas: setenta jugadas sin capturas ni movimientos de peón
    [agreement] Tablas de mutuo acuerdo
    [time] Tablas: se acabó el tiempo, pero el otro bando no podía ganar
    [adjudication] Tablas por decisión arbitral
   *[other] Tablas
}
ending-win = { CAPITAL(WORD($winner, form: "the")) } { $reason ->
    [checkmate] ganan por jaque mate
    [stalemate] ganan por ahogado
    [all_pieces_lost] ganan al perder todas sus piezas
    [resignation] ganan: { WORD($loser, form: "the") } abandonaron
    [time] ganan: { WORD($loser, form: "the") } se quedaron sin tiempo
    [forfeit] ganan: { WORD($loser, form: "the") } incumplieron una regla
    [abandoned] ganan: { WORD($loser, form: "the") } dejaron la partida
    [adjudication] ganan por decisión arbitral
   *[other] ganan
}

## Why a command did nothing

refusal-game-over = La partida ha terminado.
refusal-not-your-turn = Todavía no te toca.
refusal-coach-is-waiting = Responde antes al entrenador: retira la jugada o mantenla.
refusal-no-warning = El entrenador no ha avisado de nada.
refusal-nothing-to-undo = No hay jugada que retirar.
refusal-nothing-to-redo = No hay jugada que rehacer.
refusal-not-thinking = Ferz no está pensando: te toca a ti.
refusal-no-offer = Nadie ha ofrecido tablas.
refusal-no-claim = Para reclamar tablas hace falta la misma posición tres veces, o cincuenta jugadas sin capturas ni movimientos de peón.
refusal-which-side = ¿Quién de los dos lo hace?
refusal-not-your-side = Ese bando lo lleva Ferz.
refusal-overtaken = La partida ya había avanzado. Mira otra vez.

## News

play-declined = Ferz rechaza las tablas y prefiere seguir jugando.
play-changed-elsewhere = Esta partida se ha modificado en otro sitio, así que sigue aquí como partida { $id }.
play-branched = La partida { $id } se conserva con su resultado. Esta es una partida nueva.
play-crash-move = Ferz ha tenido que mover sin pensar: { $cause }.
play-crash-coach = El entrenador no ha podido revisar esa jugada: { $cause }.
play-crash-offer = Ferz no ha podido valorar tu oferta y sigue jugando: { $cause }.
play-crash-hint = No hay pista: { $cause }.
play-crash-evaluation = No hay evaluación: { $cause }.
`,"../../../locale/messages/es/games.ftl":`games-import = Importar PGN…
games-export = Exportar PGN
games-importing = Importando…
games-imported =
    { $count ->
        [one] Se ha importado { $count } partida.
       *[other] Se han importado { $count } partidas.
    }
games-known =
    { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
games-bad =
    { $count ->
        [one] Se ha omitido { $count }.
       *[other] Se han omitido { $count }.
    }
games-by-player = Jugador
games-by-opening = Apertura
games-by-fen = Posición (FEN)
games-set-up = Montar una posición
games-order = Orden
games-order-date = Más recientes
games-order-added = Últimas añadidas
games-none = Aquí se guarda cada partida que juegas. También puedes arrastrar un archivo PGN a esta página.
games-no-match = No coincide ninguna partida.
games-similar = Quizá buscas:
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
games-range = { $first }–{ $last } de { $total }
games-untitled = Partida sin nombre
games-resume = Continuar
games-review = Revisar
games-delete = Borrar { $title }
games-deleted = Se ha borrado { $title }.
games-only-chess = El tablero de análisis y la revisión son para el ajedrez y el Ajedrez 960.
trash-title = Borrado hace poco ({ $count })
trash-kept = Lo que borras se queda aquí 30 días.
trash-restore = Recuperar
trash-empty = Borrar para siempre
trash-empty-question = ¿Borrar todo esto para siempre? No se puede deshacer.

## What was wrong with a file

read-in-game = Partida { $game }, línea { $line }: { $problem }
read-at-line = Línea { $line }: { $problem }
read-nothing = Ahí no hay ningún FEN ni PGN.
read-no-games = Ahí no hay ninguna partida.
read-broken-file = El archivo está dañado o no es texto, y no se puede seguir leyendo.
read-encoding = El archivo no está en UTF-8, así que los nombres pueden verse mal. Si es así, guárdalo como UTF-8 y vuelve a intentarlo.
read-no-start = La partida no tiene posición inicial.
read-unreadable = No se puede leer «{ $text }».
read-large-game = La partida es demasiado grande.
read-variant = La partida es de la variante «{ $name }», que el tablero de análisis no puede mostrar. Puedes importarla en Partidas.
read-skipped =
    { $count ->
        [one] Se ha saltado { $count } línea de texto fuera de las partidas.
       *[other] Se han saltado { $count } líneas de texto fuera de las partidas.
    }
read-repeated-tag = La etiqueta { $name } aparece dos veces. La primera se guarda como comentario.
read-mended = Se ha corregido la posición. { $why }
read-move-number = La jugada { $expected } lleva el número { $found }, así que pueden faltar jugadas.
read-no-result = Las jugadas terminan sin resultado, así que la partida puede estar cortada.
read-two-results = El resultado figura como { $tag } y como { $moves }. Se guarda el primero.
read-damaged = «{ $text }» no se puede jugar o leer, y se guarda como comentario.
read-language = Las letras de las piezas se han leído en un idioma distinto del inglés.
read-impossible-result = El resultado { $result } no encaja con la posición final.
read-unchecked = Ferz no puede reproducir esta partida y la guarda tal como está escrita.

games-filters = Filtros
games-filters-set = Filtros ({ $set })
games-by-opponent = Rival
games-by-colour = Color del jugador
games-by-result = Resultado
games-by-min-elo = Elo mínimo de ambos
games-by-max-elo = Elo máximo de ambos
games-by-date = Años o fechas
games-by-event = Torneo
games-by-material = Material
games-by-pawns = Estructura de peones
games-any = Cualquiera
games-result-win = Ganó el jugador
games-result-loss = Perdió el jugador
games-result-none = Sin terminar
games-bad-filter =
    { $field ->
        [date] Las fechas se escriben así: 2020, 2015..2020 o 2024.06.01..
        [material] El material es el rey (K) de cada bando y sus Q, R, B, N y P, con una v entre los bandos.
        [pawns] Una estructura de peones es un nombre, un FEN o casillas como en «d4 no-c no-e v e6».
        [result] Un resultado es 1-0, 0-1, 1/2-1/2 o *.
       *[rating] Un Elo es un número entero de hasta 4000, y el menor va primero.
    } ¿Querías decir «{ $nearest }»?
games-use = Usar eso
games-clear = Vaciar
games-done = Listo
games-searching = Buscando…
games-stop = Parar
games-stopped = Se ha parado la búsqueda.
games-search-all = Buscar en todas las partidas
games-order-elo = Mayor Elo primero
games-column-white = Blancas
games-column-black = Negras
games-column-white-elo = Elo de las blancas
games-column-black-elo = Elo de las negras
games-column-result = Resultado
games-column-date = Fecha
games-column-moves = Jugadas
games-column-opening = Apertura
games-column-event = Torneo
games-elo = Elo
games-previous = Anteriores
games-next = Siguientes
games-prepare = Preparar un rival

games-collection = Colección
games-collections = Colecciones
games-collections-open = Colecciones…
games-collections-about = Una colección separa las partidas de referencia de las tuyas. Puedes buscar en ella y explorarla, y el entrenador no la tiene en cuenta.
games-mine = Mis partidas
games-all = Todas las partidas
games-collection-name = Nombre de una colección, nueva o existente
games-import-there = Importar PGN en ella…
games-move-there = Mover allí las partidas de la lista
games-move-mine = Mover la lista a mis partidas
games-moved =
    { $count ->
        [one] Se ha movido { $count } partida importada.
       *[other] Se han movido { $count } partidas importadas.
    }
games-rename = Renombrar { $name }
games-save = Guardar
games-collection-deleted = Se ha borrado la colección { $name }.
trash-collection = Colección: { $name }
games-no-collection = No existe la colección «{ $name }».
games-collection-exists = Ya existe la colección «{ $name }».
games-collection-bad-name = El nombre de una colección ocupa una línea, con una longitud de 1 a { $most }.
games-merge = Fusionar duplicados
games-merging = Fusionando…
games-no-duplicates = No hay duplicados.
games-merged-stored =
    { $count ->
        [one] Se ha fusionado { $count } duplicado. La copia sobrante está en Borrado hace poco.
       *[other] Se han fusionado { $count } duplicados. Las copias sobrantes están en Borrado hace poco.
    }
games-merged =
    { $count ->
        [one] { $count } de ellas ha ganado jugadas, notas o datos.
       *[other] { $count } de ellas han ganado jugadas, notas o datos.
    }
games-import-stopped = Se ha parado la importación. Importa el archivo de nuevo para añadir el resto.
games-import-interrupted = Se ha interrumpido la importación. Importa el archivo de nuevo para añadir el resto.
games-import-busy = Hay otra importación en curso. Vuelve a intentarlo cuando termine.

explorer-about = Más sobre { $move }
explorer-games = Partidas
explorer-score = Puntos
explorer-rating = Elo medio
explorer-performance = Rendimiento
explorer-performance-short = Rend.
explorer-last = Última vez
explorer-last-short = Año
explorer-top = Partidas destacadas
explorer-trend = Parte de las partidas, por año
explorer-trend-most = (hasta { $share })
explorer-year = { $year }: { $games }, { $share } del total, puntos { $score }
`,"../../../locale/messages/es/home.ftl":`home-welcome = Aprende de tus propias partidas
home-promise = Ferz revisa tus partidas en este ordenador, descubre tus hábitos y convierte tus errores en unos minutos de práctica al día.
home-service = ¿Dónde juegas?
home-account = Tu nombre de usuario
home-fetch = Traer mis partidas
home-token = Token de acceso (opcional)
home-token-why = Con él, lichess envía las partidas más rápido. Se usa una vez y no se guarda.
home-or-file = ¿Tienes un archivo con tus partidas? Suéltalo aquí.
home-who = ¿Qué jugador eres?
home-name = Un nombre que usas en tus partidas
home-add = Añadir
home-today = La práctica de hoy
home-cards =
    { $count ->
        [one] posición
       *[other] posiciones
    } para practicar
home-share-mistake = Tus errores
home-start = Empezar a practicar
home-done = Todo hecho por hoy.
home-first-mistakes = Tus primeros errores para practicar llegarán enseguida.
home-games = Tus partidas
home-reviewed = { $count } de { $total } revisadas
home-sync = Traer partidas nuevas
home-synced = última vez: { $when }
home-more = Añadir una cuenta o un nombre
home-disown = Quitar { $name }
home-disowned = { $name } ya no cuenta como tú. Las partidas se conservan.
home-fetching = Trayendo partidas…
home-stop = Detener
home-reviewing = Revisando, las más nuevas primero: quedan { $count }
home-yielding = Las revisiones esperan mientras se juega una partida.
home-paused = Las revisiones están en pausa.
home-pause = Pausar
home-resume = Continuar
home-all-insights = Todas las estadísticas
home-about-practice = Unas posiciones al día, cada una justo antes de que la olvides
home-about-insights = Dónde ganas y pierdes tus partidas
home-about-puzzles = Táctica de tu nivel, por temas
home-about-repertoire = Tus aperturas, y dónde se apartaron tus partidas

sync-imported =
    { $name } en { $service }: { $count } { $count ->
        [one] partida nueva
       *[other] partidas nuevas
    }.
sync-known = Ya guardadas: { $count }.
sync-variants = De otras variantes, que no se revisan: { $count }.
sync-in-progress = Aún en juego, llegarán más tarde: { $count }.
sync-no-moves = Enviadas sin jugadas que Ferz pueda leer: { $count }.
sync-waiting = { $service } pide una pausa. Seguimos en { $seconds } s.
sync-stopped = Detenido. La próxima vez seguirá desde aquí.
sync-bad-service = El servicio es lichess o chess.com.
sync-bad-name = El nombre de una cuenta solo tiene letras sin acentos, cifras, - y _.
sync-bad-server = La dirección de un servidor empieza por http:// o https:// y no lleva parámetros.
sync-bad-token = No se ha enviado el token: tiene caracteres extraños o la conexión no está cifrada.
sync-token-refused = lichess no acepta el token. Crea otro o prescinde de él.
sync-unknown = No hay ninguna cuenta «{ $name }» en { $service }.
sync-closed = La cuenta «{ $name }» de { $service } está cerrada.
sync-unreachable = Ferz no puede conectar con { $service }. ¿Hay conexión a internet?
sync-broken-off = La respuesta de { $service } se ha cortado. Inténtalo de nuevo: no se pierde nada.
sync-limited = { $service } ha recibido demasiadas peticiones desde aquí. Inténtalo más tarde.
sync-redirected = La respuesta de { $service } remite a otro sitio, y Ferz no la sigue. ¿Pide esta red iniciar sesión?
sync-status = { $service } ha respondido con el error { $status }. Inténtalo más tarde: no se pierde nada.
sync-unreadable = Ferz no puede leer la respuesta de { $service }. Inténtalo más tarde: no se pierde nada.

profile-title = Perfiles
profile-about = Cada persona que use este ordenador puede tener sus partidas, su progreso y su puntuación.
profile-default = Predeterminado
profile-current = Perfil: { $name }
profile-new = Nombre del nuevo perfil
profile-rename = Cambiar el nombre de { $name }
profile-save = Guardar
profile-removed = { $name } (quitado)
profile-restore = Restaurar
profile-unknown = No existe el perfil «{ $name }». Puede que se haya renombrado o quitado.
profile-taken = Ya existe el perfil «{ $name }».
profile-bad-name = El nombre de un perfil tiene hasta { $most } letras, cifras, espacios, - y _.
`,"../../../locale/messages/es/human.ftl":`### What people of each rating play, and the level that adapts.

people-rating = Jugadores de
people-none = Aquí no hay ninguna jugada.
people-note = Predicción a partir de partidas de lichess.org.
people-bad-rating = Elige una puntuación entre { $least } y { $most }.
people-fault = { $degree ->
    [high] Un fallo común: lo comete el { $percent }\xA0% de los jugadores de { $rating }.
    [middle] Un fallo nada raro: lo comete el { $percent }\xA0% de los jugadores de { $rating }.
   *[low] Un fallo raro: lo comete el { $percent }\xA0% de los jugadores de { $rating }.
}
people-best = { $degree ->
    [high] { $best } era fácil de ver: la encuentra el { $percent }\xA0%.
    [middle] { $best } costaba algo de ver: la encuentra el { $percent }\xA0%.
   *[low] { $best } era difícil de ver: la encuentra el { $percent }\xA0%.
}
people-found = La encuentra el { $percent }\xA0% de los jugadores de { $rating }.
people-first = Aprende primero de estas
people-first-why = La mayoría de los jugadores algo más fuertes las evita.

setup-adaptive = Adaptar el nivel a mis resultados
setup-resigns = Ferz abandona las partidas perdidas y ofrece tablas
rating-guess = Empieza con una estimación. Tras cada partida de ajedrez desde la posición inicial, el nivel sigue tu puntuación.
rating-yours = Tu puntuación es { $rating }, tras { $count } { $count ->
    [one] partida
   *[other] partidas
}. Ferz juega a ese nivel.
rating-now = Tu puntuación es ahora { $rating } ({ $change }).
`,"../../../locale/messages/es/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } de { $square }
       *[theirs] { WORD($other, form: "the") } de { $square }
    }
illegal-empty-square = No hay ninguna pieza en { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } de { $square } es de { WORD($owner, form: "the") }, y juegan { WORD($mover, form: "the") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } ya está en { $square }.
illegal-own-piece = No puedes capturar { WORD($other, form: "your") } de { $square }: es de tu bando.
illegal-jump = { CAPITAL(WORD($piece, form: "the")) } no puede saltar: { illegal-blocker } está en medio.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } de { $square } no puede saltar, y hay algo en medio.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] El caballo mueve en L: dos casillas en una dirección y una hacia un lado.
        [bishop] El alfil solo mueve en diagonal.
        [rook] La torre solo mueve en línea recta: arriba, abajo o a los lados.
        [queen] La dama solo mueve en línea recta o en diagonal.
        [elephant] El elefante salta exactamente dos casillas en diagonal.
        [ferz] La alferza da un paso en diagonal.
        [pawn] El peón avanza una casilla, nunca dos, y captura en diagonal.
       *[king] El rey solo mueve una casilla cada vez.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] El peón avanza una fila o un nivel hacia el rival, y captura un paso en diagonal en ese sentido.
        [knight] El caballo salta dos celdas por un eje y una por otro.
        [bishop] El alfil cambia por igual dos de estas tres cosas: nivel, columna y fila.
        [rook] La torre cambia solo de nivel, de columna o de fila.
        [queen] La dama mueve como una torre, un alfil o un unicornio.
        [unicorn] El unicornio cambia a la vez, y por igual, de nivel, columna y fila.
       *[king] El rey da un paso en cualquier dirección.
    }
illegal-pawn-backwards = El peón nunca retrocede.
illegal-pawn-sideways = El peón nunca mueve hacia los lados.
illegal-pawn-double-step = El peón solo puede avanzar dos casillas desde su casilla inicial.
illegal-pawn-too-far = Es demasiado lejos. El peón avanza una casilla, o dos desde su casilla inicial.
illegal-pawn-blocked =
    A tu peón lo bloquea { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}El peón solo captura en diagonal.
    }
illegal-en-passant = Solo se puede capturar al paso justo después de que ese peón avance dos casillas.
illegal-pawn-no-capture = El peón solo mueve en diagonal para capturar, y en { $square } no hay nada.
illegal-pawn-astray = El peón avanza en línea recta, y captura una casilla en diagonal hacia delante.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] dama, torre, alfil, caballo o rey
        [raumschach] dama, torre, alfil, caballo o unicornio
        [chaturanga] alferza
       *[chess] dama, torre, alfil o caballo
    }
illegal-promotion-needed = Indica en qué se convierte el peón: { illegal-promotions }, como en { $example }.
illegal-promotion-choice = El peón solo puede convertirse en { illegal-promotions }.
illegal-promotion-early = Solo corona el peón que llega a la última fila.

## The king

illegal-kings-touch = Los dos reyes nunca pueden estar juntos.
illegal-protected = Tu rey quedaría en jaque: { WORD($enemy, form: "the") } de { $from } protege { WORD($other, form: "to") } de { $square }.
illegal-into-check = Tu rey quedaría en jaque { WORD($enemy, form: "of") } de { $from }.
illegal-double-check = Tu rey seguiría en jaque: ante un jaque doble tiene que moverse el rey.
illegal-still-in-check = Tu rey seguiría en jaque { WORD($enemy, form: "of") } de { $from }.
illegal-pinned = Tu rey quedaría en jaque: { WORD($enemy, form: "the") } de { $from } clava a { WORD($piece, form: "your") }.
illegal-in-check = Tu rey quedaría en jaque.

## Castling

illegal-castling-rook-moved = No puedes enrocar por ese lado: la torre ya se ha movido o no está.
illegal-castling-no-right = No puedes enrocar: tu rey ya se ha movido, o las dos torres se han movido o no están.
illegal-castling-blocked = Aún no puedes enrocar: { illegal-blocker } está en medio.
illegal-castling-in-check = No puedes enrocar mientras tu rey está en jaque.
illegal-castling-into-check = No puedes enrocar y quedar en jaque: { WORD($enemy, form: "the") } de { $from } ataca { $square }.
illegal-castling-through-check = No puedes enrocar pasando por una casilla atacada: { WORD($enemy, form: "the") } de { $from } ataca { $square }.
illegal-castling-in-variant = En { WORD($variant) } no hay enroque.
illegal-must-capture = Capturar es obligatorio: { WORD($piece, form: "your") } de { $square } puede jugar { $example }.

## Typed moves

illegal-unreadable = Eso no es una jugada. Escribe algo como { $example }, Nf3 o g1f3.
illegal-unreadable-in-space = Eso no es una jugada. Indica las dos celdas, como en Bc2 Cc2.
illegal-ambiguous = Más de { WORD($piece, form: "a") } puede ir a { $square }: escribe { $others } o { $last }.
illegal-none-reaches = No tienes { WORD($piece, form: "plural") } que lleguen a { $square }. { $rule }
illegal-none-on-file = No tienes { WORD($piece, form: "plural") } en la columna { $file }.
illegal-none-there = No tienes { WORD($piece, form: "plural") } ahí.
illegal-none = No tienes { WORD($piece, form: "plural") }.
illegal-none-for-square = No tienes { WORD($piece, form: "plural") } que puedan ir a { $square }.
`,"../../../locale/messages/es/insights.ftl":`insights-too-few = Las estadísticas empiezan con { $least } partidas revisadas. Por ahora: { $count }.
insights-get-games = Añade tus partidas
insights-how = Cada cifra abre las partidas en que se basa. Si son muy pocas, se omite.
insights-no-games = Ahora no hay ninguna partida detrás de esa cifra.
insights-all = Todas las partidas
insights-newer = Más nuevas
insights-older = Más antiguas
insights-which = Qué partidas
insights-last = Las últimas { $count }
insights-any-speed = Cualquier ritmo
insights-any-colour = Ambos colores
insights-as = Con { WORD($side, form: "the") }
insights-speed =
    { $speed ->
        [bullet] Bala
        [blitz] Relámpago
        [rapid] Rápida
        [classical] Clásica
       *[daily] Por días o sin reloj
    }
insights-by-colour = Por color
insights-by-speed = Por ritmo de juego
insights-score = Puntuación
insights-results = Victorias: { $wins }, tablas: { $draws }, derrotas: { $losses }
insights-error-rate = Errores en 100 jugadas
insights-moves =
    { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
insights-errors =
    { $count } { $count ->
        [one] error
       *[other] errores
    }
insights-time-trouble = Con menos de 30 segundos
insights-tactics = La táctica tras tus errores
insights-allowed-title = { $tactic }: permitido
insights-missed-title = { $tactic }: no visto
insights-chances = Posiciones ganadas y perdidas
insights-chances-means = Ganada significa un 75 % o más de opciones de ganar, unos tres peones.
insights-won = Tenías la partida ganada
insights-unconverted = Posiciones ganadas sin rematar
insights-lost = Tenías la partida perdida
insights-saved = Posiciones perdidas salvadas
insights-trend = La tendencia
insights-period = Periodo { $number }
insights-trend-up = Tu precisión en la mitad más reciente de estas partidas es { $points } puntos mayor.
insights-trend-down = Tu precisión en la mitad más reciente de estas partidas es { $points } puntos menor.
insights-trend-flat = Estas partidas no muestran un cambio claro en tu precisión.

insights-advice = En qué trabajar
insights-no-advice = Aún no destaca ningún punto débil. Con más partidas se verá.
advice-see = Ver las partidas
advice-allowed = Cuidado con esto: { $tactic }
advice-allowed-why = Lo permitiste en { $count } de { $total } partidas. Antes de cada jugada, busca los jaques y capturas de tu rival.
advice-missed = Aprende a verlo: { $tactic }
advice-missed-why = No lo viste en { $count } de { $total } partidas. Tras cada jugada de tu rival, pregúntate qué ha descuidado.
advice-clock = Guarda más tiempo en el reloj
advice-clock-why = Con menos de 30 segundos, el { $here } % de tus jugadas son errores; si no, el { $elsewhere } %.
advice-phase = Tu fase débil: { $phase }
advice-phase-why = Ahí el { $here } % de tus jugadas son errores; en el resto de la partida, el { $elsewhere } %.
advice-opening = Estudia esta apertura: { $opening }
advice-opening-why = Con ella sumas el { $here } % de los puntos; en tus otras partidas, el { $elsewhere } %.
advice-convert = Remata las partidas ganadas
advice-convert-why = Tenías ganadas { $total } partidas y no ganaste { $count }. Cuando vayas por delante, cambia piezas y vigila el reloj.
`,"../../../locale/messages/es/learn.ftl":`## The page

learn-title = Aprender
learn-heading = Aprende ajedrez jugando
learn-stars =
    { $solved } de { $total } { $total ->
        [one] estrella
       *[other] estrellas
    }
learn-begin = Empezar: { $lesson }
learn-continue = Continuar: { $lesson }
learn-other-games = Otros juegos
learn-all-lessons = Todas las lecciones
learn-tasks = Ejercicios
learn-task = Ejercicio { $number }
learn-task-solved = Ejercicio { $number }, resuelto
learn-stars-at = Estrellas: { $squares }.
learn-hint = Pista
learn-again = Repetir
learn-take-back = Deshacer
learn-next = Siguiente
learn-next-lesson = Siguiente: { $lesson }
learn-first-game = Juega tu primera partida
learn-no-lesson = Esa lección no existe.
learn-unsaved = No se pueden guardar tus estrellas. { $why }

## Hints and refusals

learn-hint-move = Mueve { WORD($piece, form: "your") } de { $from } a { $to }.
learn-hint-promotion = Mueve tu peón de { $from } a { $to } y conviértelo en { WORD($piece, form: "a") }.
learn-other-piece = En esta lección, mueve { WORD($piece, form: "your") }.
learn-over = Este intento ha terminado.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Las negras han movido { WORD($piece, form: "the") } de { $from } a { $to }.
learn-well-done = ¡Muy bien!
learn-enough = Ya son muchas jugadas. Vuelve a empezar.
learn-pawn-past = El peón nunca retrocede, así que ya no puede capturarlos todos.
learn-no-capture = Esa jugada no captura nada.
learn-check = ¡Jaque!
learn-no-check = Eso no ataca al rey.
learn-escaped = Has salido del jaque. ¡Muy bien!
learn-mated = Está permitido, pero entonces las negras dan jaque mate.
learn-checkmate = ¡Jaque mate! Muy bien.
learn-way-out = Es jaque, pero las negras tienen una salida.
learn-mate-needs-check = Eso no es jaque, así que no puede ser mate.
learn-stalemated = Ahogado: las negras no están en jaque pero no tienen jugada, así que solo son tablas.
learn-castled = Has enrocado. ¡Muy bien!
learn-not-castled = Eso no es enrocar. Mueve el rey dos casillas hacia una torre.
learn-promoted = Has coronado. ¡Muy bien!
learn-promoted-weakly = ¡Has coronado! Pero un rey y { WORD($piece, form: "a") } solos no pueden dar mate. En una partida, aquí elige la dama.
learn-not-promoted = No ha coronado ningún peón. Lleva el peón a la última fila.
learn-en-passant = ¡Eso es capturar al paso!
learn-not-en-passant = Eso no es capturar al paso. Mueve tu peón en diagonal, a la casilla que el peón negro se saltó.
learn-stalemate = Ahogado: tablas.
learn-can-move = Las negras aún pueden mover.
learn-drawn = Tablas. ¡Muy bien!
learn-not-drawn = La partida aún no ha terminado, porque a las negras les queda un peón.
learn-repeated = La misma posición tres veces: tablas. ¡Te has salvado!
learn-free-move = Eso no es jaque, así que las negras tienen una jugada libre y van ganando. Da jaque en cada jugada.
learn-piece-taken = Las negras capturan { WORD($piece, form: "your") }. Mantén tus piezas protegidas o fuera de su alcance.
learn-piece-doomed = Ya no puedes dar mate conservando todas tus piezas.
learn-in-circles = La misma posición se ha dado tres veces, y las negras reclaman tablas.
learn-too-slow = Demasiado lento: las negras ya pueden aguantar hasta cumplir las cincuenta jugadas, y eso son tablas.
learn-no-hint = Ninguna jugada salva este intento. Deshaz una jugada o vuelve a empezar.
`,"../../../locale/messages/es/lessons.ftl":`## Sections

lesson-section-pieces = Cómo mueven las piezas
lesson-section-king = Jaque y mate
lesson-section-rules = Reglas especiales
lesson-section-mates = Tus primeros mates

## How the pieces move

lesson-rook = La torre
lesson-rook-summary = Mueve en línea recta
lesson-rook-1 = La torre mueve en línea recta, tan lejos como quiera. Toca la torre y después la estrella.
lesson-rook-2 = Va hacia arriba, abajo, a la izquierda o a la derecha. Recoge todas las estrellas.
lesson-rook-3 = No puede saltar sobre otra pieza. Captura una pieza rival ocupando su casilla. Captura las dos piezas negras.
lesson-bishop = El alfil
lesson-bishop-summary = Mueve en diagonal
lesson-bishop-1 = El alfil mueve en diagonal, tan lejos como quiera. Ve a la estrella.
lesson-bishop-2 = Un alfil va siempre por casillas del mismo color, así que necesitas los dos para recoger estas estrellas.
lesson-bishop-3 = Igual que la torre, no puede saltar. Captura las dos piezas negras.
lesson-queen = La dama
lesson-queen-summary = Torre y alfil a la vez
lesson-queen-1 = La dama es la pieza más fuerte. Mueve en línea recta o en diagonal. Recoge las estrellas.
lesson-queen-2 = Captura todas las piezas negras.
lesson-king = El rey
lesson-king-summary = Paso a paso
lesson-king-1 = El rey mueve una casilla en cualquier dirección. Recoge las estrellas.
lesson-king-2 = El rey nunca puede ir a donde podrían capturarlo. Captura el caballo que no está protegido.
lesson-knight = El caballo
lesson-knight-summary = Salta en forma de L
lesson-knight-1 = El caballo mueve en L: dos casillas en una dirección y una hacia un lado. Recoge las estrellas.
lesson-knight-2 = Es la única pieza que salta por encima de otras. Recoge las estrellas.
lesson-knight-3 = Solo captura en la casilla donde cae. Captura todas las piezas negras.
lesson-pawn = El peón
lesson-pawn-summary = Adelante, y nunca atrás
lesson-pawn-1 = El peón avanza una casilla. En su primera jugada puede avanzar dos. Ve a la estrella.
lesson-pawn-2 = El peón captura una casilla en diagonal hacia delante, nunca de frente. Captura todos los peones negros.

## Check and mate

lesson-check = El jaque
lesson-check-summary = Ataca al rey y salva el tuyo
lesson-check-1 = Atacar al rey se llama dar jaque. Da jaque con tu torre.
lesson-check-2 = Estás en jaque y debes salir enseguida. Hay tres maneras. La primera: mueve tu rey.
lesson-check-3 = La segunda manera: pon una pieza en medio. Elige una casilla donde tu rey la proteja.
lesson-check-4 = La tercera manera: captura la pieza que da jaque.
lesson-checkmate = El jaque mate
lesson-checkmate-summary = Así se gana una partida
lesson-checkmate-1 = Un jaque sin salida es jaque mate y gana la partida. Este rey está encerrado por sus propios peones. Dale mate.
lesson-checkmate-2 = El rey no puede capturar una pieza protegida. Da mate con tu dama.
lesson-checkmate-3 = Tu dama y tu alfil apuntan a la misma casilla. Da mate en una jugada.
lesson-checkmate-4 = Hasta un caballo puede dar mate, si el rey no tiene sitio.

## Special rules

lesson-castling = El enroque
lesson-castling-summary = El rey y una torre mueven juntos
lesson-castling-1 = El enroque da refugio a tu rey. Mueve el rey dos casillas hacia la torre, que salta por encima de él.
lesson-castling-2 = Ninguna de las dos piezas puede haberse movido antes, y las casillas entre ellas deben estar vacías. Enroca.
lesson-castling-3 = El rey no puede enrocar si está en jaque, si queda en jaque o si cruza una casilla atacada. Enroca por el lado permitido.
lesson-promotion = La coronación
lesson-promotion-summary = Un peón se convierte en dama
lesson-promotion-1 = El peón que llega al otro extremo se convierte en dama, torre, alfil o caballo. Corona el tuyo.
lesson-promotion-2 = La dama casi siempre es lo mejor, pero aquí no. Corona la pieza que da jaque mate.
lesson-en-passant = La captura al paso
lesson-en-passant-summary = Capturar un peón que pasa de largo
lesson-en-passant-1 = El peón negro acaba de avanzar dos casillas y ha quedado junto al tuyo. Puedes capturarlo como si solo hubiera avanzado una. Hazlo.
lesson-en-passant-2 = Solo se puede hacer en la jugada siguiente. Captura el peón que acaba de moverse.
lesson-draws = Las tablas
lesson-draws-summary = Cuando nadie gana
lesson-draws-1 = Quien no está en jaque pero no tiene jugada legal está ahogado: son tablas. ¡Cuidado con eso cuando vas ganando! Ahoga al rey negro.
lesson-draws-2 = Un rey con solo un caballo o un alfil nunca puede dar mate a un rey solo, así que son tablas. Termina esta partida en tablas con una jugada.
lesson-draws-3 = Cuando la misma posición se da tres veces, se pueden reclamar tablas. Las negras tienen una torre de más: sálvate dando jaque una y otra vez.
lesson-draws-4 = Tras cincuenta jugadas de cada bando sin capturas ni jugadas de peón también se pueden reclamar tablas. Además se pueden acordar. Esta es la número cincuenta: haz cualquier jugada.

## Your first mates

lesson-two-rooks = Dos torres
lesson-two-rooks-summary = El mate de la escalera
lesson-two-rooks-1 = Una torre vigila una fila y la otra da jaque en la última. Da mate en una jugada.
lesson-two-rooks-2 = Da jaque con una torre y luego con la otra para llevar el rey al borde. Si se acerca a una torre, aléjala por su fila.
lesson-king-and-queen = Rey y dama
lesson-king-and-queen-summary = Encierra al rey cada vez más
lesson-king-and-queen-1 = La dama no puede dar mate sola. Ya ha encerrado al rey: acerca el tuyo y da mate. Cuidado con el ahogado.
lesson-king-and-queen-2 = Mantén tu dama a salto de caballo del rey para llevarlo al borde. Allí déjale dos casillas, o puede quedar ahogado. Acerca tu rey y da mate.
lesson-king-and-rook = Rey y torre
lesson-king-and-rook-summary = El rey tiene que ayudar
lesson-king-and-rook-1 = Cuando los reyes están frente a frente, el jaque de torre por el borde es mate.
lesson-king-and-rook-2 = Da jaque de lado cuando los reyes estén frente a frente, y el negro tendrá que retroceder. Si no lo están, síguelo con tu rey o haz una jugada de espera con la torre.
`,"../../../locale/messages/es/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Partida sin terminar
setup-resume = Continuar
setup-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
setup-variant = Variante
setup-play-as = Jugar con
setup-either = Al azar
setup-two-people = Dos personas
setup-level = Nivel
setup-level-is = Nivel: { $level }
setup-level-random = jugadas al azar
setup-level-first = primeras partidas
setup-level-beginner = principiante
setup-level-casual = aficionado
setup-level-club = jugador de club
setup-level-strong = jugador fuerte de club
setup-level-master = maestro
setup-level-beyond = más que casi todos los maestros
setup-level-full = fuerza máxima
setup-clock = Reloj: minutos + segundos por jugada
setup-no-clock = Sin reloj
setup-own-clock = Otro reloj
setup-coach = Entrenador: avisarme de errores graves
setup-evaluation = Mostrar quién va ganando
setup-more = Más opciones
setup-start = Empezar desde un FEN o un PGN
setup-name = Tu nombre
setup-white-name = Nombre de las blancas
setup-black-name = Nombre de las negras
setup-odds = Ventaja
setup-odds-none = Sin ventaja
setup-odds-pawn = Las blancas dan un peón
setup-odds-pawn-and-move = Las negras dan un peón
setup-odds-knight = Las blancas dan un caballo
setup-odds-rook = Las blancas dan una torre
setup-odds-queen = Las blancas dan la dama
setup-draws = Ferz y las tablas
setup-draws-best = Juega lo mejor
setup-draws-avoid = Evita las tablas
setup-draws-seek = Juega a tablas
setup-paced = Ferz se toma su tiempo, como una persona
setup-ponder = Con fuerza máxima, Ferz piensa en mi tiempo
setup-play = Jugar
setup-new-to-chess = ¿Empiezas en el ajedrez?
setup-learn-first = Aprende antes a mover.
setup-bad-clock = Escribe el reloj como 15+10, para 15 minutos y 10 segundos por jugada; como 40/90, para 40 jugadas en 90 minutos; o como 30s, para 30 segundos.
setup-already-over = No queda nada que jugar. { $ending }.
setup-null-move = En esa partida un bando pasa el turno, así que no se puede continuar.
setup-other-variant = El inicio es de otra variante: { WORD($start) }, y no { WORD($chosen) }.
setup-odds-with-start = La ventaja tiene su propia posición inicial. Elige la ventaja o tu posición, no las dos.
setup-fen-cube = Un FEN de Raumschach tiene cinco niveles de cinco filas de cinco casillas, con una barra vertical entre niveles.
setup-fen-kings = { CAPITAL(WORD($colour, form: "the")) } deben tener un solo rey.
setup-fen-check = { CAPITAL(WORD($colour, form: "the")) } están en jaque, pero no les toca.
setup-fen-no-pieces = { CAPITAL(WORD($colour, form: "the")) } no tienen piezas, pero no les toca.
setup-fen-pawn = Un peón no puede estar en { $square }.

## A game

play-clock = Reloj de { WORD($colour, form: "the") }
play-captures = Ha ganado: { $pieces }
play-depth = prof. { $depth }
play-your-move = Te toca.
play-to-move = Juegan { WORD($colour, form: "the") }.
play-check = ¡Jaque! { $turn }
play-thinking = Ferz está pensando…
play-coach-looks = El entrenador está mirando…
play-hint-is = Pista: { $san }
play-earlier = Estás viendo una jugada anterior.
play-back-to-game = Volver a la partida
play-disconnected = La partida espera a que vuelva Ferz.
play-unsaved = Esta partida no se está guardando. { $cause }
play-reopened = La partida terminada se conserva. Si mueves ahora, empieza otra.
play-are-you-sure = ¿Seguro?
play-take-it-back = Retirarla
play-keep-move = Mantenerla
play-ferz-offers = Ferz ofrece tablas.
play-offers = { CAPITAL(WORD($colour, form: "the")) } ofrecen tablas.
play-accept = Aceptar
play-decline = Rechazar
play-may-claim = Puedes reclamar tablas por { $rule ->
    [repetition] triple repetición
    [seventy] la regla de las setenta jugadas
   *[fifty] la regla de las cincuenta jugadas
}.
play-may-claim-with = Con { $san } puedes reclamar tablas por { $rule ->
    [repetition] triple repetición
    [seventy] la regla de las setenta jugadas
   *[fifty] la regla de las cincuenta jugadas
}.
play-claim = Reclamar tablas
play-you-win = ¡Has ganado!
play-ferz-wins = Gana Ferz.
play-review = Revisar
play-analyse = Analizar
play-again = Otra vez
play-take-back = Deshacer
play-redo = Rehacer
play-hint = Pista
play-move-now = Mueve ya
play-draw = Tablas
play-resign = Abandonar
play-resign-question = ¿Abandonar esta partida?
play-who-resigns = ¿Quién abandona?
play-who-offers = ¿Quién ofrece tablas?
play-coach = Entrenador
play-evaluation = Evaluación
`,"../../../locale/messages/es/practice.ftl":`## Today's practice

practice-title = La práctica de hoy
practice-card =
    { $kind ->
        [mistake] De tu partida
        [repertoire] Tu repertorio
       *[puzzle] Problema
    }
practice-kind =
    { $kind ->
        [mistake] Tus errores
        [repertoire] Repertorio
       *[puzzle] Problemas
    }
practice-column =
    { $column ->
        [due] Repasar
        [new] Nuevos
       *[done] Hechos
    }
practice-all = Practicar todo
practice-new = nuevo
practice-left = Pendientes: { $left }
practice-to-move = Juegan { WORD($side, form: "the") }
practice-your-move = ¿Qué juegas aquí con { WORD($side, form: "the") }?
practice-played-against = Contra { $name } jugaste { $move } – encuentra una jugada mejor.
practice-right = { $move } es tu jugada
practice-again =
    { $days ->
        [0] Volverá hoy.
        [1] Volverá mañana.
        [one] Volverá dentro de { $days } día.
       *[other] Volverá dentro de { $days } días.
    }
practice-next-due =
    { $days ->
        [1] El próximo repaso es mañana.
        [one] El próximo repaso es dentro de { $days } día.
       *[other] El próximo repaso es dentro de { $days } días.
    }
practice-drop = No volver a preguntarlo
practice-dropped = Esa posición no volverá a salir.
practice-finished = Has terminado por hoy. ¡Bien hecho!
practice-nothing = Hoy no hay nada que practicar
practice-get-mistake = Trae tus partidas y practica tus propios errores
practice-get-repertoire = Crea un repertorio y practica tus aperturas
practice-more = Más posiciones nuevas
practice-puzzles = Resolver problemas
`,"../../../locale/messages/es/puzzles.ftl":`## Rated puzzles

tactics-task = Juegan { WORD($side, form: "the") }: encuentra la mejor jugada
tactics-after = Tu rival jugó { $move }.
tactics-go-on = ¡Bien! La respuesta es { $reply }. Sigue.
tactics-solved = ¡{ $move } lo resuelve!
tactics-skip = Saltar
tactics-analyse = Analizar
tactics-rated = Problema { $id }, nivel { $rating }
tactics-rated-about = Problema { $id }, nivel aproximado { $rating }
tactics-unrated = Ya lo habías intentado, así que tu puntuación no cambia.
tactics-rating = Tu puntuación
tactics-provisional = Hacen falta más problemas para estar seguros.
tactics-was-solved = Problema { $id }, resuelto
tactics-was-failed = Problema { $id }, no resuelto
tactics-theme = Tema
tactics-themes = Temas de problemas
tactics-any-theme = Cualquier tema
tactics-level = Dificultad
tactics-level-name =
    { $level ->
        [easiest] Muy fácil
        [easier] Más fácil
        [harder] Más difícil
        [hardest] Muy difícil
       *[normal] Normal
    }
tactics-sources = Qué problemas
tactics-source =
    { $source ->
        [shipped] De Ferz
        [made] De tus archivos
        [imported] Importados
       *[all] Todos
    }
tactics-group =
    { $group ->
        [motif] Motivos
        [mate] Mates
        [phase] Fases
        [length] Duración
        [goal] Objetivos
       *[origin] Partidas
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }
tactics-solved-of = Resueltos: { $solved } de { $attempted }
tactics-no-such = Ese problema no existe.
tactics-none = Todavía no hay problemas de ese tipo.
tactics-add = Más problemas
tactics-add-about = Ferz encuentra problemas en cualquier archivo PGN de partidas, y lee los de lichess de un archivo CSV.
tactics-choose-file = Elegir un archivo
tactics-stop = Detener
tactics-solve-them = Resolverlos
tactics-searched = Partidas examinadas: { $games }
tactics-added = Problemas nuevos: { $added }. Ya estaban: { $known }. Ilegibles: { $bad }.
tactics-bad-line = La línea { $line } no es un problema con una posición y jugadas legales.
tactics-wrong-file = Ese archivo no contiene partidas en PGN ni problemas en CSV.
tactics-too-large = Ese archivo es demasiado grande para el navegador. Usa "ferz puzzles import" o "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Peón avanzado
theme-attackingF2F7 = Ataque a f2 o f7
theme-attraction = Atracción
theme-capturingDefender = Eliminación del defensor
theme-castling = Enroque
theme-clearance = Despeje
theme-collinearMove = Jugada por la misma línea
theme-defensiveMove = Jugada defensiva
theme-deflection = Desviación
theme-discoveredAttack = Ataque a la descubierta
theme-discoveredCheck = Jaque a la descubierta
theme-doubleCheck = Jaque doble
theme-enPassant = Captura al paso
theme-exposedKing = Rey expuesto
theme-fork = Ataque doble
theme-hangingPiece = Pieza colgada
theme-interference = Interferencia
theme-intermezzo = Jugada intermedia
theme-kingsideAttack = Ataque en el flanco de rey
theme-pin = Clavada
theme-promotion = Coronación
theme-queensideAttack = Ataque en el flanco de dama
theme-quietMove = Jugada tranquila
theme-sacrifice = Sacrificio
theme-skewer = Enfilada
theme-trappedPiece = Pieza atrapada
theme-underPromotion = Coronación menor
theme-xRayAttack = Rayos X
theme-zugzwang = Zugzwang
theme-mate = Jaque mate
theme-mateIn1 = Mate en 1
theme-mateIn2 = Mate en 2
theme-mateIn3 = Mate en 3
theme-mateIn4 = Mate en 4
theme-mateIn5 = Mate en 5 o más
theme-anastasiaMate = Mate de Anastasia
theme-arabianMate = Mate árabe
theme-backRankMate = Mate del pasillo
theme-balestraMate = Mate de la ballesta
theme-blindSwineMate = Mate de los cerdos ciegos
theme-bodenMate = Mate de Boden
theme-cornerMate = Mate en la esquina
theme-doubleBishopMate = Mate de los dos alfiles
theme-dovetailMate = Mate de Cozio
theme-epauletteMate = Mate de las charreteras
theme-hookMate = Mate del gancho
theme-killBoxMate = Mate de la caja
theme-morphysMate = Mate de Morphy
theme-operaMate = Mate de la ópera
theme-pillsburysMate = Mate de Pillsbury
theme-smotheredMate = Mate de la coz
theme-swallowstailMate = Mate de cola de golondrina
theme-triangleMate = Mate del triángulo
theme-vukovicMate = Mate de Vuković
theme-opening = Apertura
theme-middlegame = Medio juego
theme-endgame = Final
theme-pawnEndgame = Final de peones
theme-knightEndgame = Final de caballos
theme-bishopEndgame = Final de alfiles
theme-rookEndgame = Final de torres
theme-queenEndgame = Final de damas
theme-queenRookEndgame = Final de dama y torre
theme-oneMove = Una jugada
theme-short = Dos jugadas
theme-long = Tres jugadas
theme-veryLong = Cuatro jugadas o más
theme-equality = Igualdad
theme-advantage = Ventaja
theme-crushing = Ventaja aplastante
theme-master = Partida de un maestro
theme-masterVsMaster = Maestro contra maestro
theme-superGM = Los mejores del mundo
`,"../../../locale/messages/es/reasons.ftl":`### Por qué una jugada es buena o mala.

## Partes de frases

reason-piece = { WORD($piece, form: "the") } de { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } y { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, empezando por { $line }.
reason-stance =
    { $stance ->
       *[allows] Permite
        [misses] Deja escapar
        [finds] Encuentra
    } { $what }

## Evaluaciones

reason-level = la partida está igualada ({ $score })
reason-lead =
    { WORD($side, form: "the") } { $degree ->
       *[slight] están algo mejor
        [clear] están claramente mejor
        [winning] tienen ventaja decisiva
    } ({ $score })
reason-forced-mate = { WORD($side, form: "the") } tienen un mate forzado
reason-with = Con { $line }, { $standing }.
reason-now = Ahora { $standing }.
reason-best = Lo mejor era { $line }.

## Mates y tablas

reason-mate = un mate en { $count }
reason-back-rank-mate = un mate del pasillo en { $count }
reason-draw =
    Permite tablas por { $rule ->
        [stalemate] ahogado
        [repetition] repetición
        [fifty] la regla de las cincuenta jugadas
       *[dead] posición muerta
    }
reason-stalemate = Ahogado: { WORD($side, form: "the") } no están en jaque y no tienen jugada legal.

## Táctica

reason-motif =
    { $tactic ->
        [fork] un ataque doble
        [pin] una clavada
        [skewer] una enfilada
        [discovered_attack] un ataque a la descubierta
        [double_check] un jaque doble
        [removed_defender] la eliminación de un defensor
       *[promotion] una coronación
    }
reason-trap =
    { $stance ->
       *[allows] Deja que atrapen una pieza
        [misses] No ve cómo atrapar una pieza
        [finds] Encuentra cómo atrapar una pieza
    }
reason-material =
    { $stance ->
       *[allows] Pierde material
        [misses] Deja escapar una ganancia de material
        [finds] Encuentra una ganancia de material
    }
reason-fork = tras { $line }, { $attacker } ataca { $targets }
reason-pin = tras { $line }, { $pinned } sufre una clavada, pues detrás está { $behind }
reason-pinned-guard = tras { $line }, { $pinned } no puede capturar en { $square }, pues detrás está { $behind }
reason-skewer = tras { $line }, { $attacker } ataca { $front }, y detrás está { $behind }
reason-discovery = tras { $line }, { $attacker } tiene vía libre hacia { $target }
reason-double-check = tras { $line }, { $checkers } dan jaque a la vez
reason-trapped = tras { $line }, { $piece } está bajo ataque y no tiene casilla segura
reason-takes-guard = { $line } captura una pieza que defiende { $guarded }
reason-threatens = { $line } amenaza { $mate }
reason-attacks = { $line } ataca { $targets }
reason-attacks-shield = { $line } ataca { $front }, y detrás está { $behind }
reason-deflects = { $line } desvía { $guard }, que defendía { $guarded }
reason-free =
    { $stance ->
       *[misses] No ve
        [finds] Ve
    } que { $piece } está sin defensa.
reason-takeable =
    { $stance ->
       *[misses] No ve
        [finds] Ve
    } que se puede capturar { $piece } con ganancia.
reason-hangs = Deja colgando { $piece }, sin ninguna defensa.
reason-undefended = Deja { $piece } sin defensa.
reason-cheaper = Deja que { $attacker } capture { $piece }.
reason-outnumbered = Deja { $piece } sin suficientes defensores.
reason-bad-trade = Un mal cambio en { $square }.
reason-no-recapture = No recaptura: { $line } toma { $piece }.

## Lo que se gana

reason-one =
    { $piece ->
        [queen] la dama
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] dos
        [3] tres
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } por { $given }
reason-some-material = material
reason-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] ganarían
       *[does] ganan
    } { $won } con { $line }.
reason-promotes =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían
       *[does] coronan
    } un peón con { $line }.
reason-promotes-for =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían
       *[does] coronan
    } un peón a costa de { $given } con { $line }.
reason-promotes-and-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] coronarían un peón y ganarían
       *[does] coronan un peón y ganan
    } { $won } con { $line }.
reason-counting = Eso incluye lo que se acaba de capturar.
reason-anyway = { CAPITAL(WORD($side, form: "the")) } también lo consiguen tras { $line }, pero ganan menos en total.

## Errores tranquilos

reason-threat = Pasa por alto la amenaza { $line }.
reason-better-plan = Deja escapar un plan más fuerte
reason-king-attack = Permite un ataque al rey
reason-is-besieged = tras { $line }, { $count } piezas, entre ellas la dama, apuntan a las casillas que rodean { $piece }
reason-weak-king = Debilita al rey
reason-is-bare = tras { $line }, { $piece } no tiene cerca ningún peón en la columna { $file }
reason-checks = Expone al rey a los jaques
reason-no-castling = Pierde el derecho a enrocar
reason-passed-pawn = Permite un peón pasado
reason-is-passed = tras { $line }, ningún peón puede frenar { $piece }
reason-runner = Deja correr un peón pasado
reason-is-far =
    tras { $line }, { $piece } está a { $count ->
        [one] un paso
       *[other] { $count } pasos
    } de coronar
reason-weak-pawn = Debilita los peones
reason-is-doubled = tras { $line }, { $piece } está doblado
reason-is-isolated = tras { $line }, { $piece } está aislado
reason-into-pin = Permite una clavada
reason-passive = Deja una pieza pasiva
reason-is-shut-in = tras { $line }, { $piece } tiene como mucho una casilla segura adonde ir
reason-tempo = Deja que expulsen una pieza
reason-invasion = Deja entrar al rival
reason-has-entered = tras { $line }, { $piece } está en campo enemigo
reason-outpost = Cede una casilla fuerte
reason-is-outpost = tras { $line }, ningún peón puede expulsar { $piece }
reason-bishop-pair = Cede la pareja de alfiles
reason-has-pair = tras { $line }, solo { WORD($side, form: "the") } tienen dos alfiles
reason-pawn-ending = Entra en un final de peones
reason-queen-trade = Permite el cambio de damas

## Elogios

reason-sacrifice = Sacrifica { $piece }: tras { $line }, { $standing }.
reason-mating-sacrifice = Sacrifica { $piece }, y aceptar permite el mate: { $line }.
reason-only-move = La única jugada buena: tras la siguiente mejor, { $line }, { $standing }.
`,"../../../locale/messages/es/repertoire.ftl":`### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Tu repertorio con blancas
repertoire-title-black = Tu repertorio con negras
repertoire-side = Tu bando
repertoire-positions =
    { $count ->
        [one] { $count } posición
       *[other] { $count } posiciones
    }
repertoire-practise = Practicar
repertoire-analyse = Analizar
repertoire-start = Inicio
repertoire-usual-start = A la posición inicial
repertoire-views = Qué mostrar
repertoire-tab-moves = Jugadas
repertoire-tab-chapters = Capítulos
repertoire-tab-gaps = Lagunas
repertoire-tab-games = Partidas
repertoire-tab-engine = Motor
repertoire-empty = Juega tus aperturas en el tablero y añádelas, o importa un archivo PGN o un estudio de lichess. Puedes soltarlo en esta página.
repertoire-own-moves = Tu jugada
repertoire-reply-moves = Respuestas que cubres
repertoire-own-none = Aún no hay. Juega una y añádela.
repertoire-reply-none = Aún no hay.
repertoire-others = También en las partidas guardadas
repertoire-transposes = Transpone a tus líneas.
repertoire-warning = Se guarda como aviso y no se practica.
repertoire-add =
    { $count ->
        [one] Añadir { $count } jugada
       *[other] Añadir { $count } jugadas
    }
repertoire-add-none = Añadir la línea
repertoire-comment = Comentario
repertoire-save = Guardar
repertoire-delete = Eliminar { $name }
repertoire-deleted = Se eliminó { $name }.
repertoire-rename = Renombrar { $name }
repertoire-read = Abrir { $name } en el tablero de análisis
repertoire-new-chapter = Nuevo capítulo con esta línea
repertoire-chapter-name = Nombre del capítulo
repertoire-unnamed = Capítulo sin nombre
repertoire-more = Mostrar más
repertoire-import-added =
    { $count ->
        [one] Se importó { $count } capítulo.
       *[other] Se importaron { $count } capítulos.
    }
repertoire-import-extended =
    { $count ->
        [one] Se amplió { $count } capítulo.
       *[other] Se ampliaron { $count } capítulos.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } capítulo ya estaba.
       *[other] { $count } capítulos ya estaban.
    }
repertoire-import-bad =
    { $count ->
        [one] Se omitió { $count } capítulo.
       *[other] Se omitieron { $count } capítulos.
    }
repertoire-changed = Tu repertorio ha cambiado en otro lugar y ya lo muestra. Míralo e inténtalo de nuevo.
repertoire-full = No se añadió nada, porque un repertorio tiene límites. Capítulos: { $chapters }. Jugadas: { $moves }. Un archivo de partidas completas va en Partidas.
repertoire-unreadable = Un capítulo está dañado o es demasiado grande, así que no se cambió nada.

## Beside the stored games and the engine

repertoire-source = Partidas que se cuentan
repertoire-own-games = Tus partidas
repertoire-gaps-about = Las respuestas más comunes para las que no tienes jugada.
repertoire-gaps-none = Ninguna partida guardada tiene una respuesta que falte en tus líneas.
repertoire-sample = Solo se cuentan las últimas partidas añadidas: { $count }.
repertoire-share = { $share } ahí
repertoire-player = Tu nombre en las partidas
repertoire-games-none = Ninguna de tus partidas con este color pasa por tu repertorio. Escribe tu nombre arriba o descarga tus partidas:
repertoire-by-player = saliste tú
repertoire-by-opponent = salió el rival
repertoire-by-end = seguidas hasta el final
repertoire-left-player = Jugaste { $move } y no { $expected }
repertoire-left-opponent = Tu rival jugó { $move } y no { $expected }
repertoire-left-end = Tu línea acabó antes de { $move }
repertoire-never-left = La partida acabó dentro de tus líneas
repertoire-newer = Más recientes
repertoire-older = Más antiguas
repertoire-checked = Jugadas revisadas: { $checked } de { $moves }
repertoire-check = Revisar con el motor
repertoire-stop = Parar
repertoire-sound = El motor no objeta ninguna de las jugadas revisadas.
repertoire-fault = { $score } tras { $refutation }. Es mejor { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Preparar a un rival
prepare-about = A partir de sus partidas guardadas: qué juega, dónde falla y dónde se cruza con tu repertorio. Importa antes sus partidas en Partidas.
prepare-name = Nombre del rival
prepare-side = Tu rival llevará
prepare-all-games = Todas las partidas guardadas
prepare-since = Desde el año (opcional)
prepare-go = Preparar
prepare-change = Cambiar
prepare-none-white = «{ $name }» no lleva blancas en ninguna de estas partidas.
prepare-none-black = «{ $name }» no lleva negras en ninguna de estas partidas.
prepare-as-white = { $name } con blancas
prepare-as-black = { $name } con negras
prepare-score = puntúa { $share }
prepare-theirs = Lo que juega aquí tu rival
prepare-against = Lo que le han jugado aquí
prepare-no-moves = Ninguna de sus partidas sigue desde aquí en las primeras veinte jugadas.
prepare-kept = En tu repertorio
prepare-findings = Hallazgos
prepare-openings = Cómo abre
prepare-lines = Líneas principales
prepare-weaknesses = Dónde puntúa mal
prepare-weaknesses-about = Claramente por debajo de su media, en cinco partidas o más. Algunas serán casualidad.
prepare-novelties = Dónde sale de la teoría
prepare-novelties-about = La teoría son las aperturas con nombre y toda posición de otras tres partidas guardadas.
prepare-faults = Hábitos que objeta el motor
prepare-uncovered = Lo que falta en tu repertorio
prepare-surprises = Jugadas tuyas que no ha visto
prepare-no-repertoire = Crea un repertorio para ver dónde se cruza con sus partidas.

## The tree that grows under a position

tree-none = Haz crecer un árbol bajo esta posición: Ferz alarga las líneas que más importan y guarda todo lo que encuentra. Sigue aunque cierres esta pestaña.
tree-not-here = El árbol aún no tiene jugadas aquí.
tree-grow = Crecer
tree-time = Cuánto tiempo
tree-effort = Esfuerzo por posición
tree-quick = Rápido
tree-normal = Normal
tree-deep = Profundo
tree-growing = Creciendo. Nuevas: { $count }; tiempo restante: { $time }.
tree-root = Ir a su raíz
tree-positions =
    { $count ->
        [one] { $count } posición analizada
       *[other] { $count } posiciones analizadas
    }
tree-preferred = Preferir { $move }
tree-ignored = Ignorar { $move }
tree-add-line = Añadir esta línea al árbol
`,"../../../locale/messages/es/review.ftl":`### Una partida revisada, sus problemas y los informes sin conexión.

review-working = Revisando la partida…
review-stopped = La revisión se ha detenido.
review-nothing = Aún no hay ninguna partida que revisar.
review-no-moves = Esta partida no tiene jugadas.
review-help = Avanza con las flechas, o elige una jugada o un punto de la gráfica.
review-side = { WORD($side) }
review-percent = { $number }\xA0%
review-accuracy = precisión
review-graph = Las opciones de ganar de las blancas a lo largo de la partida
review-phase =
    { $phase ->
        [opening] Apertura
        [middlegame] Medio juego
       *[endgame] Final
    }
review-remarks = El veredicto
review-count-brilliant =
    { $count } { $count ->
        [one] jugada brillante
       *[other] jugadas brillantes
    }
review-count-great =
    { $count } { $count ->
        [one] gran jugada
       *[other] grandes jugadas
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] imprecisión
       *[other] imprecisiones
    }
review-count-mistake =
    { $count } { $count ->
        [one] error
       *[other] errores
    }
review-count-blunder =
    { $count } { $count ->
        [one] error grave
       *[other] errores graves
    }
review-is-book = { $move } es una jugada de libro
review-is-forced = { $move } es forzada
review-is-brilliant = { $move } es brillante
review-is-great = { $move } es una gran jugada
review-is-best = { $move } es la mejor
review-is-good = { $move } es buena
review-is-inaccuracy = { $move } es una imprecisión
review-is-mistake = { $move } es un error
review-is-blunder = { $move } es un error grave
review-was-best = Lo mejor era { $move } ({ $score }).
review-cost =
    { $move } cuesta { $count } { $count ->
        [one] punto
       *[other] puntos
    } de opciones de ganar.
review-line-why = Por qué
review-line-better = Mejor
review-next-fault = Siguiente fallo
review-practise = Problemas: { WORD($side) }
review-analyse = Analizar
review-download = Descargar

## Problemas

puzzle-title = Aprende de tus errores
puzzle-working = Creando problemas…
puzzle-none = Esta partida no da ningún problema: en ninguno de los errores había una jugada que la ganara o la salvara con claridad.
puzzle-back = Volver a la revisión
puzzle-goal-win = { CAPITAL(WORD($side, form: "the")) } juegan y ganan
puzzle-goal-save = { CAPITAL(WORD($side, form: "the")) } juegan y se salvan
puzzle-task = En la partida se jugó { $move } – encuentra una jugada mejor.
puzzle-best = { $move } es la mejor jugada
puzzle-as-good = { $move } también es buena
puzzle-wrong = No es { $move }. Inténtalo otra vez.
puzzle-same = { $move } es la jugada de la partida. Inténtalo otra vez.
puzzle-illegal = Esa jugada no es legal aquí, o puede referirse a varias.
puzzle-hint = Pista
puzzle-hint-given = Mueve la pieza de { $square }.
puzzle-solution = Solución
puzzle-next = Siguiente
puzzle-game = Verlo en la partida
puzzle-game-against = Verlo en la partida contra { $name }
puzzle-number = Problema { $number } de { $total }
puzzle-solved =
    { $count } { $count ->
        [one] resuelto
       *[other] resueltos
    }
puzzle-all-solved = ¡todos resueltos!
puzzle-outcome =
    Problema { $number }: { $outcome ->
        [solved] resuelto
        [helped] resuelto con ayuda
        [shown] solución vista
        [tried] empezado
       *[new] nuevo
    }

## Informes

report-credit = Revisado por { $engine }. El tablero es chessground, con piezas de Colin M. L. Burnett, bajo la GPL.
report-all-games = Todas las partidas
report-games = Partidas revisadas
report-habits-of = Hábitos y problemas de { $name }
report-game = Partida
report-game-count = Partidas
report-players = Blancas y negras
report-result = Resultado
report-accuracy = Precisión
report-faults =
    { $fault ->
        [inaccuracy] Imprecisiones
        [mistake] Errores
       *[blunder] Errores graves
    }
report-course = Desarrollo
report-opening = Apertura
report-record =
    { $games } { $games ->
        [one] partida
       *[other] partidas
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = precisión media { $accuracy }
report-costliest = Son los más costosos de { $total }.
report-error-means = Aquí cuentan los errores y los errores graves.
report-by-cause = Por causa
report-by-phase = Por fase
report-by-clock = Por tiempo restante
report-by-opening = Por apertura
report-allowed = Permitidos
report-missed = No vistos
report-moves = Jugadas
report-errors = Errores
report-rate = En 100 jugadas
report-tactic =
    { $tactic ->
        [hanging_piece] Pieza colgada
        [hanging_pawn] Peón colgado
        [bad_trade] Mal cambio
        [fork] Ataque doble
        [pin] Clavada
        [skewer] Enfilada
        [discovered_attack] Ataque a la descubierta
        [double_check] Jaque doble
        [trapped_piece] Pieza atrapada
        [removed_defender] Eliminación del defensor
        [back_rank_mate] Mate del pasillo
        [mate] Mate
        [promotion] Coronación
        [stalemate] Ahogado
       *[material] Otra ganancia de material
    }
report-flaw =
    { $flaw ->
        [threat] Amenaza no vista
        [king_safety] Seguridad del rey
        [passed_pawn] Peón pasado
        [weak_pawn] Peón débil
        [passive_piece] Pieza pasiva
        [active_piece] Casilla fuerte
       *[exchange] Cambio equivocado
    }
report-unexplained = Sin causa encontrada
report-time-left =
    { $range ->
        [0] Menos de 10 segundos
        [1] De 10 a 30 segundos
        [2] De 30 a 60 segundos
        [3] De 1 a 3 minutos
        [4] De 3 a 10 minutos
       *[5] 10 minutos o más
    }
report-opening-as = { $opening }, con { WORD($side, form: "the") }
report-no-opening = Apertura sin nombre
`,"../../../locale/messages/es/rules.ftl":`### The rules of the variants.

rules-play = Jugar: { WORD($variant) }
rules-link = Reglas
rules-chess960-summary = La primera fila se baraja.
rules-chess960-1 = Las piezas que hay tras los peones empiezan en uno de 960 órdenes, el mismo para ambos bandos.
rules-chess960-2 = Para enrocar, lleva el rey sobre su torre. Acaban donde acabarían en el ajedrez.
rules-chess960-3 = Todo lo demás es como en el ajedrez.
rules-antichess-summary = Pierde todas tus piezas para ganar.
rules-antichess-1 = Ganas cuando te quedas sin piezas o sin jugadas.
rules-antichess-2 = Si puedes capturar, debes hacerlo. Entre varias capturas puedes elegir.
rules-antichess-3 = El rey es una pieza más: no hay jaque ni enroque, y un peón puede convertirse en rey.
rules-antichess-4 = La misma posición tres veces, o cincuenta jugadas sin capturas ni movimientos de peón, son tablas. También si solo quedan alfiles que nunca pueden encontrarse.
rules-chaturanga-summary = El antepasado del ajedrez, con elefantes.
rules-chaturanga-1 = Gana quien da jaque mate o deja al rival sin jugadas. Un rey que se queda solo sigue jugando.
rules-chaturanga-2 = El rey, las torres y los caballos se mueven como en el ajedrez. No hay enroque.
rules-chaturanga-3 = La misma posición tres veces, o setenta jugadas sin capturas ni movimientos de peón, son tablas.
rules-chaturanga-queen = La alferza, que se escribe Q, avanza una casilla en diagonal.
rules-chaturanga-bishop = El elefante, que se escribe B, salta justo dos casillas en diagonal, por encima de cualquier pieza.
rules-chaturanga-pawn = El peón nunca avanza dos casillas, y en la última fila se convierte en alferza.
rules-raumschach-summary = Ajedrez en tres dimensiones.
rules-raumschach-1 = Los cinco tableros son los niveles de un cubo, de A, abajo, a E, arriba. Una casilla se nombra por nivel, columna y fila, como Cc3, y una jugada por sus dos casillas.
rules-raumschach-2 = Gana el jaque mate. No hay enroque, avance doble ni captura al paso.
rules-raumschach-3 = Son tablas el ahogado, dos reyes solos, la misma posición tres veces y cincuenta jugadas sin capturas ni movimientos de peón.
rules-raumschach-rook = La torre cambia de nivel, de columna o de fila, solo una cosa: sale por las caras de su casilla.
rules-raumschach-bishop = El alfil cambia dos de ellas en la misma medida: sale por las aristas.
rules-raumschach-unicorn = El unicornio cambia las tres en la misma medida: sale por los vértices.
rules-raumschach-queen = La dama se mueve como cualquiera de esos tres, y el rey, un paso en las mismas direcciones.
rules-raumschach-knight = El caballo salta dos casillas por un eje y una por otro.
rules-raumschach-pawn = El peón avanza una fila, o un nivel hacia el rival. Desde Cc3, un peón blanco captura en Cb4, Cd4, Db3, Dd3 y Dc4. Corona en la fila donde empezó el rey rival, en cualquier pieza menos un rey.
`,"../../../locale/messages/es/shell.ftl":`### What surrounds every page, and the board.

shell-play = Jugar
shell-learn = Aprender
shell-coach = Entrenador
shell-coach-coach = Inicio
shell-coach-practice = Práctica
shell-coach-insights = Estadísticas
shell-coach-puzzles = Problemas
shell-coach-repertoire = Repertorio
shell-analysis = Análisis
shell-games = Partidas
shell-new-game = Nueva partida
shell-you = Tú
shell-settings = Ajustes
shell-language = Idioma
shell-language-auto = El del navegador
shell-model-written = Las traducciones las ha escrito un modelo de lenguaje y pueden tener errores.
shell-theme = Tema
shell-theme-auto = El del sistema
shell-theme-light = Claro
shell-theme-dark = Oscuro
shell-sound = Sonido
shell-close = Cerrar
shell-cancel = Cancelar
shell-undo = Deshacer
shell-back = Volver
shell-retry = Reintentar
shell-loading = Cargando…
shell-error = Algo ha fallado
shell-no-such-page = Esa página no existe.
shell-not-sent = Ferz no ha podido leer eso.
shell-unexpected = La página tiene un fallo. Recárgala: tu trabajo está guardado.
shell-connection-lost = Reconectando… ¿Sigue en marcha «ferz serve»?
shell-connection-locked = Abre la dirección completa que mostró «ferz serve».

## The board

board-label = Tablero. Las flechas cambian de casilla; Intro levanta y suelta la pieza.
board-cube-label = Cinco niveles. Las flechas recorren uno; Re Pág y Av Pág cambian de nivel.
board-cube-legend = A es la base del cubo y E, la cima. Señala una casilla para ver las de arriba y las de abajo.
board-level = Nivel { $level }
board-piece = { WORD($piece) } { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
}
board-promote = Coronar { WORD($piece, form: "a") }
board-picked-up = Pieza levantada de { $square }
board-flip = Girar el tablero
board-first = Inicio de la partida
board-previous = Jugada anterior
board-next = Jugada siguiente
board-last = Última jugada
board-moves = Jugadas
board-type-move = Escribe una jugada
`,"../../../locale/messages/es/words.ftl":`### Piezas, bandos y variantes, para WORD(). Se tutea al lector.

word-pawn = peón
    .the = el peón
    .a = un peón
    .your = tu peón
    .of = del peón
    .to = al peón
    .plural = peones
    .gender = masculine
word-knight = caballo
    .the = el caballo
    .a = un caballo
    .your = tu caballo
    .of = del caballo
    .to = al caballo
    .plural = caballos
    .gender = masculine
word-bishop = alfil
    .the = el alfil
    .a = un alfil
    .your = tu alfil
    .of = del alfil
    .to = al alfil
    .plural = alfiles
    .gender = masculine
word-rook = torre
    .the = la torre
    .a = una torre
    .your = tu torre
    .of = de la torre
    .to = a la torre
    .plural = torres
    .gender = feminine
word-queen = dama
    .the = la dama
    .a = una dama
    .your = tu dama
    .of = de la dama
    .to = a la dama
    .plural = damas
    .gender = feminine
word-king = rey
    .the = el rey
    .a = un rey
    .your = tu rey
    .of = del rey
    .to = al rey
    .plural = reyes
    .gender = masculine
word-unicorn = unicornio
    .the = el unicornio
    .a = un unicornio
    .your = tu unicornio
    .of = del unicornio
    .to = al unicornio
    .plural = unicornios
    .gender = masculine
word-elephant = elefante
    .the = el elefante
    .a = un elefante
    .your = tu elefante
    .of = del elefante
    .to = al elefante
    .plural = elefantes
    .gender = masculine
word-ferz = alferza
    .the = la alferza
    .a = una alferza
    .your = tu alferza
    .of = de la alferza
    .to = a la alferza
    .plural = alferzas
    .gender = feminine
word-white = Blancas
    .the = las blancas
    .masculine = blanco
    .feminine = blanca
word-black = Negras
    .the = las negras
    .masculine = negro
    .feminine = negra

word-chess = Ajedrez
word-chess960 = Ajedrez 960
word-antichess = Antiajedrez
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } de { $square }
`,"../../../locale/messages/fr/analysis.ftl":`analysis-untitled = Échiquier sans nom
analysis-empty = Déplace les pièces, ou colle ou dépose un FEN ou un PGN.
analysis-boards = Échiquiers
analysis-new = Nouveau
analysis-new-board = Nouvel échiquier
analysis-open = Ouvrir
analysis-save = Enregistrer
analysis-edit = Modifier
analysis-play = Jouer d’ici
analysis-done = Terminé
analysis-redo = Rétablir
analysis-notes = Notes
analysis-comment = Commenter
analysis-comment-on = Commentaire sur { $move }
analysis-comment-before = Commentaire avant { $move }
analysis-comment-start = Commentaire sur la position de départ
analysis-promote = Promouvoir la variante
analysis-main-line = Principale
analysis-make-main-line = En faire la ligne principale
analysis-delete = Supprimer
analysis-delete-from-here = Supprimer à partir d’ici
analysis-deleted =
    { $count ->
        [one] { $count } coup supprimé.
       *[other] { $count } coups supprimés.
    }
analysis-previous-kept = Ton autre analyse reste dans «\xA0Échiquiers\xA0».
analysis-changed = Cet échiquier a changé ailleurs et il est maintenant à jour. Regarde, puis réessaie.
analysis-played = Cette partie reste telle qu’elle a été jouée. Tu peux changer ses coups dans une copie.
analysis-twin = Cette même partie est déjà dans tes parties.
analysis-too-large = C’est plus qu’une partie ne peut contenir\xA0: rien n’a été changé.
analysis-full = Un échiquier contient au plus { $most } coups, variantes comprises.
analysis-unkept = Cet échiquier disparaîtra à l’arrêt de Ferz\xA0: télécharge ce dont tu as besoin. { $why }
analysis-no-board = Cet échiquier n’existe pas. S’il a été supprimé, regarde dans «\xA0Échiquiers\xA0».
analysis-no-boards = Chaque échiquier sur lequel tu travailles est gardé ici.
analysis-find-board = Chercher un échiquier
analysis-board-open = Ouvert
analysis-board-stored = Dans tes parties
analysis-board-deleted = L’échiquier a été supprimé.
analysis-open-title = Ouvrir une position ou une partie
analysis-paste = Colle un FEN ou un PGN
analysis-choose-file = Choisir un fichier…
analysis-which-game = Quelle partie\xA0?
analysis-first-games = Voici les { $shown } premières sur { $total }. Pour toutes les voir, importe le fichier dans «\xA0Parties\xA0».
analysis-save-title = Enregistrer ou partager
analysis-kept-as-board = Chaque changement est gardé dans «\xA0Échiquiers\xA0». Parmi tes parties, il serait trouvé par les recherches et compté par l’explorateur.
analysis-kept-as-game = C’est une de tes parties. Chaque changement y est enregistré.
analysis-store = Ajouter à mes parties
analysis-make-copy = Faire une copie
analysis-copy-fen = Copier le FEN
analysis-copy-pgn = Copier le PGN
analysis-download = Télécharger
analysis-details = Nom et détails

## Tags

tag-event = Nom ou tournoi
tag-white = Blancs
tag-black = Noirs
tag-whiteelo = Elo des Blancs
tag-blackelo = Elo des Noirs
tag-date = Date
tag-site = Lieu
tag-round = Ronde
tag-result = Résultat
tag-no-result = Aucun
tag-too-long = Un nom peut avoir au plus { $most } lettres.
tag-bad-date = Écris la date en commençant par l’année, comme 2024.12.31. L’année seule suffit.
tag-bad-rating = Un Elo est un nombre entier, comme 1500.
tag-result-forced = La partie se termine sur l’échiquier, ce qui fixe son résultat.

## The engine and the explorer

engine-switch = Moteur
engine-threat = Menace
engine-lines = Lignes
engine-line-count =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
engine-every-move = Toutes
engine-thinking = Calcul…
engine-over = La partie est terminée.
engine-depth = Profondeur { $depth }
engine-speed = { $millions } M positions/s
engine-remembered = en mémoire
engine-deeper = Approfondir
engine-threat-is-check = En échec, la menace est l’échec lui-même.
engine-not-kept = ces lignes ne peuvent pas être gardées
explorer-title = Explorateur
explorer-none = Aucune de tes parties ne continue à partir d’ici.
explorer-list = Voir ces parties
explorer-results = Victoires des Blancs\xA0: { $white }. Nulles\xA0: { $draws }. Victoires des Noirs\xA0: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Bon coup
glyph-2 = Erreur
glyph-3 = Coup brillant
glyph-4 = Gaffe
glyph-5 = Coup intéressant
glyph-6 = Coup douteux
glyph-7 = Seul coup
glyph-22 = Zugzwang
glyph-10 = Position égale
glyph-13 = Position incertaine
glyph-14 = Léger avantage aux Blancs
glyph-15 = Léger avantage aux Noirs
glyph-16 = Avantage aux Blancs
glyph-17 = Avantage aux Noirs
glyph-18 = Les Blancs gagnent
glyph-19 = Les Noirs gagnent
glyph-146 = Nouveauté
glyph-32 = Avance de développement
glyph-36 = Initiative
glyph-40 = Attaque
glyph-132 = Contre-jeu
glyph-138 = Zeitnot
glyph-44 = Avec compensation
glyph-140 = Avec l’idée

## The drawer, and drawing

drawer-title = Ce que l’on sait de cette position
drawer-explorer = Parties
drawer-people = Humains
drawer-tree = Arbre
draw-switch = Dessiner des flèches et des cercles
draw-help = Glisse, ou choisis deux cases, pour une flèche. Choisis-en une deux fois pour un cercle.
draw-board = Échiquier pour dessiner. Les touches fléchées changent de case\xA0; Entrée commence et termine une flèche.
draw-green = Vert
draw-red = Rouge
draw-blue = Bleu
draw-yellow = Jaune
draw-clear = Effacer
draw-begun = Dessin depuis { $square }
draw-arrow = Flèche de { $from } à { $to }
draw-circle = Cercle en { $square }
draw-erased = Effacé
`,"../../../locale/messages/fr/coach.ftl":`### Les mises en garde de l’entraîneur.

coach-loses-by-force = Cela perd de façon forcée, en commençant par { $line }.
coach-had-win = Tu avais un gain forcé. Regarde encore\xA0!
coach-had-mate-at-once = Tu pouvais faire échec et mat. Regarde encore\xA0!
coach-had-mate = Tu avais un mat en { $count } coups.
coach-allows-mate-at-once = Cela permet un mat immédiat\xA0: { $line }.
coach-allows-mate = Cela permet un mat en { $count }, en commençant par { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker, form: "the")) } en { $from } peut prendre { WORD($piece, form: "your") } en { $square }.
coach-had-material = Là, tu pouvais gagner du matériel.
coach-had-better = Tu avais un bien meilleur coup.
`,"../../../locale/messages/fr/course.ftl":`## Sections

lesson-section-tactics = Tactique
lesson-section-patterns = Schémas de mat
lesson-section-opening = L’ouverture
lesson-section-pawn-endings = Roi et pion
lesson-section-rook-endings = Finales de tours

## Tactics

lesson-forks = Fourchettes
lesson-forks-summary = Attaque deux pièces à la fois
lesson-forks-1 = Dans une fourchette, une pièce en attaque deux à la fois. Les Noirs ne peuvent en sauver qu’une. Attaque le roi et la tour, puis prends la tour.
lesson-forks-2 = Même un pion peut faire une fourchette. Attaque deux pièces avec un pion, et gagnes-en une.
lesson-forks-3 = Cherche une pièce que rien ne protège. Attaque-la avec ta dame, en faisant échec du même coup.
lesson-forks-4 = S’il n’y a pas encore de fourchette, crées-en une. Donne ta dame pour attirer le roi, et ton cavalier regagnera davantage.
lesson-pins = Clouages
lesson-pins-summary = Une pièce qui ne peut pas fuir
lesson-pins-1 = Une pièce qui abrite son roi d’une attaque est clouée\xA0: elle ne peut pas quitter la ligne. Cloue la tour, puis prends-la.
lesson-pins-2 = La dame et le roi sont sur la même ligne. Cloue la dame avec une pièce protégée, et gagne-la.
lesson-pins-3 = La tour est clouée, mais un pion la protège. Ne te presse pas\xA0: attaque-la encore, avec quelque chose qui vaut moins, et gagne-la.
lesson-skewers = Enfilades
lesson-skewers-summary = Gagne la pièce de derrière
lesson-skewers-1 = L’enfilade est un clouage à l’envers\xA0: le roi est devant, et doit s’écarter. Fais échec, puis prends ce qui était derrière lui.
lesson-skewers-2 = Le fou fait une enfilade en diagonale. Trouve celle où sont à la fois le roi et la tour.
lesson-discoveries = Attaques à la découverte
lesson-discoveries-summary = Un coup, deux attaquants
lesson-discoveries-1 = Quand ton cavalier bouge, la tour derrière lui fait échec. Saute donc là où il attaque la dame, et gagne-la.
lesson-discoveries-2 = Ton fou est entre ta tour et la dame. Déplace-le en faisant échec, même si cela te coûte le fou.
lesson-discoveries-3 = Dans un échec double, deux pièces attaquent le roi à la fois, et seul un coup de roi peut y répondre. Mate en un coup.

## Mating patterns

lesson-back-rank = Le mat du couloir
lesson-back-rank-summary = Enfermé par ses propres pions
lesson-back-rank-1 = Une tour garde la dernière rangée des Noirs, mais tu en as deux. Mate en deux coups.
lesson-back-rank-2 = Le mat vaut plus que n’importe quelle pièce, même la dame. Mate en deux coups.
lesson-back-rank-3 = Ce roi a une sortie. Pousse-le d’abord dans le coin. Mate en trois coups.
lesson-ladder = L’escalier
lesson-ladder-summary = Il marche aussi de côté
lesson-ladder-1 = L’escalier marche vers n’importe quel bord. Laisse la tour qui coupe le roi, et fais échec avec l’autre. Mate en deux coups.
lesson-ladder-2 = La dame et la tour le montent aussi. Fais échec avec l’une puis l’autre, et mate en trois coups.
lesson-smothered-mate = Mat à l’étouffée
lesson-smothered-mate-summary = Un cavalier suffit
lesson-smothered-mate-1 = Force les Noirs à boucher la dernière case libre de leur roi, et ton cavalier fera le reste. Mate en deux coups.
lesson-smothered-mate-2 = Maintenant, un coup plus tôt. Commence par un échec double, et mate en trois coups.
lesson-named-mates = Les mats célèbres
lesson-named-mates-summary = Trois images à retenir
lesson-named-mates-1 = Le mat des Arabes\xA0: dans le coin, le cavalier protège la tour et garde la dernière case libre. Mate en un coup.
lesson-named-mates-2 = Le mat de l’Opéra\xA0: le fou protège la tour et garde la case devant le roi. Mate en un coup.
lesson-named-mates-3 = Le mat des épaulettes\xA0: le roi a ses propres tours aux épaules, et la dame n’a pas besoin d’aide. Mate en un coup.
lesson-sacrifices = Sacrifices célèbres
lesson-sacrifices-summary = Ouvre une ligne vers le roi
lesson-sacrifices-1 = Le mat de Boden est donné par deux fous dont les diagonales se croisent. Ouvre la voie au second. Mate en deux coups.
lesson-sacrifices-2 = Le mat de Greco\xA0: ton fou retient le roi dans le coin. Ouvre la colonne h pour ta dame. Mate en deux coups.
lesson-sacrifices-3 = Le mat d’Anastasie\xA0: un cavalier enferme le roi au bord, et une tour mate sur la colonne h. Mate en trois coups.
lesson-sacrifices-4 = Le mat de Damiano\xA0: ta dame veut aller en h7, près de ton pion. Donne la tour pour qu’elle arrive avec échec. Mate en trois coups.

## The opening

lesson-centre = Le centre
lesson-centre-summary = Les quatre meilleures cases
lesson-centre-1 = Le centre, c’est d4, e4, d5 et e5. Un pion y gagne de l’espace et laisse sortir tes pièces. Mets-en un là.
lesson-centre-2 = Si les Noirs te laissent faire, mets un deuxième pion au centre.
lesson-development = Le développement
lesson-development-summary = Cavaliers et fous d’abord
lesson-development-1 = Les pièces restées chez elles ne font pas grand-chose. Sors un cavalier ou un fou. La dame peut attendre.
lesson-development-2 = Ne joue pas deux fois la même pièce sans raison. Sors-en une nouvelle.
lesson-development-3 = Une dame sortie trop tôt peut être chassée. Sors une pièce, de préférence en l’attaquant.
lesson-king-safety = Un roi à l’abri
lesson-king-safety-summary = Roque tôt, et ouvre l’œil
lesson-king-safety-1 = Le milieu de l’échiquier va bientôt s’ouvrir. Éloignes-en ton roi\xA0: roque.
lesson-king-safety-2 = Avant chaque coup, demande-toi ce que menacent les Noirs. Ici, la dame et le fou visent f2. Empêche le mat sans perdre de pièce.
lesson-king-safety-3 = Joue maintenant toute une ouverture contre Ferz. Sors tes deux cavaliers et tes deux fous, et roque, sans faire de gaffe.

## King and pawn

lesson-square = Le carré du pion
lesson-square-summary = Le roi peut-il le rattraper\xA0?
lesson-square-1 = Imagine un carré dont le côté est le chemin du pion jusqu’à la dernière rangée. Un roi qui ne peut pas y entrer ne rattrape pas le pion. Mène le tien à la promotion.
lesson-square-2 = À toi de poursuivre. Entre dans le carré du pion noir, et rattrape-le pour faire nulle.
lesson-square-3 = Un pion sur sa case de départ peut avancer de deux cases\xA0: son carré est plus petit qu’il n’en a l’air. Mène-le à la promotion.
lesson-opposition = L’opposition
lesson-opposition-summary = Oblige l’autre roi à céder
lesson-opposition-1 = Quand les rois se font face avec une case entre eux, celui qui a le trait doit céder. Fais face au roi noir devant ton pion, contourne-le, et va à la promotion.
lesson-opposition-2 = À toi de défendre. Recule tout droit, pour pouvoir faire face au roi de quelque côté qu’il vienne. Tiens la nulle.
lesson-opposition-3 = Reste devant le pion, et fais face au roi chaque fois qu’il avance. Tiens la nulle.
lesson-key-squares = Les cases clés
lesson-key-squares-summary = Le roi passe devant
lesson-key-squares-1 = Les cases clés de ce pion sont deux rangées devant lui\xA0: d4, e4 et f4. Si ton roi en atteint une et que le pion est en sûreté, tu peux gagner. Vas-y, puis va à la promotion.
lesson-key-squares-2 = Ici, ce sont b5, c5 et d5. Laisse le pion où il est, et cours avec ton roi vers l’une d’elles. Puis va à la promotion.
lesson-key-squares-3 = Un pion du bord, c’est différent\xA0: un roi qui atteint le coin devant lui ne peut pas en être chassé. Cours-y, et tiens la nulle.

## Rook endings

lesson-rook-and-pawn = Tours et pions
lesson-rook-and-pawn-summary = Deux astuces qui gagnent
lesson-rook-and-pawn-1 = Dresse sur la cinquième rangée un mur que le roi noir ne peut pas franchir. Si le pion court seul, ta tour peut l’attraper. Gagne-le.
lesson-rook-and-pawn-2 = Ta tour gêne son propre pion. Place-la de sorte que, si les Noirs prennent le pion, une enfilade gagne leur tour.
lesson-lucena = Le pont de Lucena
lesson-lucena-summary = Gagner avec un pion de plus
lesson-lucena-1 = La tour noire fait échec sans arrêt. Interpose ta tour là où ton roi la protège\xA0: c’est le pont. Puis va à la promotion.
lesson-lucena-2 = Maintenant, en entier. Éloigne le roi noir par un échec, mets ta tour sur la quatrième rangée, et sors ton roi vers elle. Va à la promotion, ou gagne la tour.
lesson-philidor = La défense de Philidor
lesson-philidor-summary = Tenir avec un pion de moins
lesson-philidor-1 = Garde ton roi devant le pion, et ta tour sur la troisième rangée, pour barrer la route au roi noir. Si le pion y arrive, fais échec par-derrière. Tiens douze coups.
lesson-philidor-2 = Le pion a avancé, et le roi noir n’a plus d’abri par-derrière. Emmène ta tour tout au fond, et fais échec de là. Tiens douze coups.
lesson-philidor-3 = Contre un pion de la colonne g, il suffit d’attendre, le roi devant lui et la tour sur la première rangée. Tiens douze coups.

## The page

learn-courses = Cours
learn-course-1 = Premiers pas
learn-course-2 = Pour aller plus loin
learn-on-to-puzzles = Résous des problèmes

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = Bien joué\xA0! { $reply }
learn-defended = Les Noirs ont une défense\xA0: ce n’est donc pas un mat en { $count }.
learn-win-gone = Le gain s’est envolé\xA0: avec les meilleurs coups, les Noirs ne perdent pas.
learn-only-better = Tu es encore mieux, mais les Noirs s’en tirent à bon compte. Cherche un coup qui gagne davantage.
learn-won-material = Tu as gagné du matériel, et ta position est gagnante. Bravo\xA0!
learn-king-left = Les Noirs n’ont plus que leur roi, et tu peux le mater. Bravo\xA0!
learn-draw-gone = La nulle s’est envolée\xA0: les Noirs peuvent forcer le gain.
learn-held = Tu as tenu jusqu’au coup { $count }, et c’est toujours nul. Bravo\xA0!
learn-pawn-gone = Les Noirs n’ont plus de pion, et ne peuvent pas forcer le gain. Bravo\xA0!
learn-saved-by-stalemate = Pat\xA0: c’est nul. Sauvé\xA0!
learn-blunder = C’est une gaffe\xA0: les Noirs sont maintenant bien mieux.
learn-centre = Ce pion est au centre. Bravo\xA0!
learn-not-centre = Ce coup ne met aucun nouveau pion en d4, e4, d5 ou e5.
learn-developed = Une pièce de plus est en jeu. Bravo\xA0!
learn-not-developed = Ce coup ne sort aucun nouveau cavalier ni fou.
learn-knight-on-edge = Au bord, un cavalier atteint au plus quatre cases, et huit plus près du centre.
learn-parried = Tu as empêché le mat. Bravo\xA0!
learn-mobilised = Tu as roqué, et il ne reste ni cavalier ni fou à la maison. Bravo\xA0!
learn-cannot-castle = Maintenant, tu ne peux plus roquer.
`,"../../../locale/messages/fr/editor.ftl":`editor-title = Éditeur de position
editor-help = Glisse une pièce sur l’échiquier, ou choisis-en une et touche des cases. Sors-la de l’échiquier pour la retirer.
editor-hand = Déplacer des pièces
editor-remove = Retirer des pièces
editor-analyse = Analyser
editor-find = Chercher des parties
editor-turn = Trait
editor-en-passant = Prise en passant
editor-castling = Roque
editor-start = Position initiale
editor-empty = Vider
editor-impossible = Aucune partie ne peut mener ici. { $why }

## Positions

position-no-king = { CAPITAL(WORD($side, form: "the")) } n’ont pas de roi.
position-many-kings = { CAPITAL(WORD($side, form: "the")) } ont plus d’un roi.
position-many-pieces = { CAPITAL(WORD($side, form: "the")) } ont plus de 16 pièces.
position-kings-touch = Les rois ne peuvent pas se toucher.
position-pawn-on-edge = Un pion ne peut pas être en { $square }, sur la première ou la dernière rangée.
position-opponent-in-check = { CAPITAL(WORD($side, form: "the")) } sont en échec, mais c’est à l’autre camp de jouer.
position-castling = Le roque avec une tour en { $square } n’est pas possible ici.
position-en-passant = Aucun pion ne peut venir de passer par { $square }.
position-invalid = Les règles ne permettent pas cette position.
position-many-pawns = { CAPITAL(WORD($side, form: "the")) } ont { $count } pions, et n’en ont que 8 au départ.
position-many-promoted = { CAPITAL(WORD($side, form: "the")) } ont plus de pièces en trop que de pions qui ont pu être promus.
position-pawn-files = Pour atteindre leurs colonnes, les pions { WORD($side, form: "of") } auraient dû prendre plus de pièces qu’il n’en manque à l’autre camp.
position-many-checks = { CAPITAL(WORD($side, form: "the")) } sont mis en échec par { $count } pièces, et un coup ne peut faire échec qu’avec deux.
position-impossible-check = Aucun coup n’a pu donner cet échec { WORD($side, form: "to") }.

## FEN

fen-character = Le FEN contient «\xA0{ $letter }\xA0», qui n’est pas une pièce.
fen-rank-length = La rangée { $rank } du FEN n’a pas 8 cases.
fen-rank-count = Le FEN n’a pas 8 rangées.
fen-turn = Dans un FEN, le trait s’écrit w ou b.
fen-castling = Dans un FEN, les roques sont des lettres de KQkq, des colonnes ou un tiret.
fen-en-passant = Dans un FEN, la prise en passant est une case ou un tiret.
fen-counter = Un FEN se termine par deux nombres de 0 à 65535.
fen-extra = Le FEN a plus de six parties.
`,"../../../locale/messages/fr/errors.ftl":`## The store

error-no-game = Il n’y a pas de partie { $id }.
error-disk-full = Le disque est plein. Tout ce qui était enregistré est intact. Fais de la place, puis réessaie.
error-store-damaged = Le fichier de tes parties est abîmé et n’a pas été modifié. Restaure une copie, ou sauve ce qui est lisible avec «\xA0ferz games export\xA0».
error-store-foreign = Le fichier d’un autre programme occupe la place de tes parties, et n’a pas été modifié. «\xA0ferz games list\xA0» indique lequel déplacer.
error-store-newer = Tes parties ont été enregistrées par un Ferz plus récent. Mets Ferz à jour pour les ouvrir.
error-store-busy = Un autre programme utilise tes parties. Réessaie dans un instant.
error-store-unreachable = Ferz ne peut pas lire ou écrire le fichier de tes parties. Son dossier est peut-être en lecture seule, ou le disque plein.
error-game-lost = La partie { $id } se trouve dans une zone abîmée du fichier et est illisible.
error-game-changed = La partie { $id } a été modifiée ou supprimée ailleurs.
error-game-not-played = La partie { $id } a été importée, pas jouée ici. Ouvre-la depuis Parties.
error-game-not-chess = La partie { $id } est de la variante { WORD($variant) }\xA0; ici, seuls les échecs et le Chess960 sont possibles.
error-game-unplayable = La partie { $id } a une position ou des règles que Ferz ne sait pas jouer. Elle est conservée et peut être exportée.

## The server

error-no-page = Cette page n’existe pas.
error-not-understood = Ferz n’a pas compris. Vérifie l’adresse, ou recharge la page.
error-unexpected = Quelque chose n’a pas marché. Les détails sont dans la fenêtre où Ferz a été lancé.
error-too-large = Cela dépasse { $megabytes } Mo. Pour les gros fichiers, utilise «\xA0ferz games import\xA0».
error-too-large-unpacked = Cela dépasse { $megabytes } Mo une fois décompressé. Pour les gros fichiers, utilise «\xA0ferz games import\xA0».
error-too-much = C’est plus que Ferz n’accepte en une fois.
error-too-many-tabs = Ferz réfléchit déjà dans trop d’onglets. Ferme-en un, puis réessaie.
error-crashed = La recherche a planté\xA0; merci de signaler la position. Tes parties sont enregistrées.

## Who may come in

error-other-host = Ferz ne répond qu’aux adresses http://127.0.0.1:{ $port } et http://localhost:{ $port }.
error-other-site = Ferz ne répond qu’à sa propre page.
error-private = Ce Ferz est privé. Ouvre l’adresse complète affichée par «\xA0ferz serve\xA0».
error-locked-title = Ce Ferz est privé
error-locked-yours = Si c’est toi qui l’as lancé, ouvre l’adresse complète affichée par { $command }, avec son { $secret }. Le navigateur la retiendra dans un cookie, et tes favoris fonctionneront.
error-locked-theirs = Si c’est quelqu’un d’autre, lance toi-même { $command } pour avoir le tien.
`,"../../../locale/messages/fr/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Nulle par pat\xA0: aucun coup légal, et pas d’échec
    [insufficient_material] Nulle\xA0: aucun camp n’a assez de matériel pour gagner
    [dead_position] Nulle\xA0: aucun camp ne peut plus mater
    [resignation] Nulle\xA0: un camp a abandonné, mais l’autre ne pouvait pas gagner
    [fifty_moves] Nulle\xA0: cinquante coups sans prise ni coup de pion
    [seventy_five_moves] Nulle\xA0: soixante-quinze coups sans prise ni coup de pion
    [threefold_repetition] Nulle\xA0: trois fois la même position
    [fivefold_repetition] Nulle\xA0: cinq fois la même position
    [seventy_moves] Nulle\xA0: soixante-dix coups sans prise ni coup de pion
    [agreement] Nulle par accord mutuel
    [time] Nulle\xA0: le temps est écoulé, mais l’autre camp ne pouvait pas gagner
    [adjudication] Nulle par décision de l’arbitre
   *[other] Partie nulle
}
ending-win = { CAPITAL(WORD($winner, form: "the")) } { $reason ->
    [checkmate] gagnent par échec et mat
    [stalemate] gagnent par pat
    [all_pieces_lost] gagnent en perdant toutes leurs pièces
    [resignation] gagnent\xA0: { WORD($loser, form: "the") } ont abandonné
    [time] gagnent\xA0: { WORD($loser, form: "the") } ont dépassé leur temps
    [forfeit] gagnent\xA0: { WORD($loser, form: "the") } ont enfreint une règle
    [abandoned] gagnent\xA0: { WORD($loser, form: "the") } ont quitté la partie
    [adjudication] gagnent par décision de l’arbitre
   *[other] gagnent
}

## Why a command did nothing

refusal-game-over = La partie est terminée.
refusal-not-your-turn = Ce n’est pas encore à toi.
refusal-coach-is-waiting = Réponds d’abord à l’entraîneur\xA0: reprends ton coup, ou garde-le.
refusal-no-warning = L’entraîneur n’a rien signalé.
refusal-nothing-to-undo = Il n’y a aucun coup à reprendre.
refusal-nothing-to-redo = Il n’y a aucun coup à rejouer.
refusal-not-thinking = Ferz ne réfléchit pas\xA0: c’est à toi.
refusal-no-offer = Personne n’a proposé la nulle.
refusal-no-claim = Pour réclamer la nulle, il faut trois fois la même position, ou cinquante coups sans prise ni coup de pion.
refusal-which-side = Lequel de vous deux\xA0?
refusal-not-your-side = C’est Ferz qui joue ce camp.
refusal-overtaken = La partie avait déjà avancé. Regarde à nouveau.

## News

play-declined = Ferz refuse la nulle et préfère continuer.
play-changed-elsewhere = Cette partie a été modifiée ailleurs\xA0: elle continue ici sous le numéro { $id }.
play-branched = La partie { $id } est conservée avec son résultat. Celle-ci est une nouvelle partie.
play-crash-move = Ferz a dû jouer sans réfléchir\xA0: { $cause }.
play-crash-coach = L’entraîneur n’a pas pu vérifier ce coup\xA0: { $cause }.
play-crash-offer = Ferz n’a pas pu examiner ta proposition et continue\xA0: { $cause }.
play-crash-hint = Il n’y a pas d’indice\xA0: { $cause }.
play-crash-evaluation = Il n’y a pas d’évaluation\xA0: { $cause }.
`,"../../../locale/messages/fr/games.ftl":`games-import = Importer un PGN…
games-export = Exporter en PGN
games-importing = Importation…
games-imported =
    { $count ->
        [one] { $count } partie importée.
       *[other] { $count } parties importées.
    }
games-known =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
games-bad =
    { $count ->
        [one] { $count } a été laissée de côté.
       *[other] { $count } ont été laissées de côté.
    }
games-by-player = Joueur
games-by-opening = Ouverture
games-by-fen = Position (FEN)
games-set-up = Placer une position
games-order = Ordre
games-order-date = Les plus récentes
games-order-added = Les dernières ajoutées
games-none = Chaque partie que tu joues est gardée ici. Tu peux aussi déposer un fichier PGN sur cette page.
games-no-match = Aucune partie ne correspond.
games-similar = Tu cherches peut-être\xA0:
games-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
games-range = { $first }–{ $last } sur { $total }
games-untitled = Partie sans nom
games-resume = Reprendre
games-review = Bilan
games-delete = Supprimer { $title }
games-deleted = Partie supprimée\xA0: { $title }.
games-only-chess = L’échiquier d’analyse et le bilan sont réservés aux échecs et aux échecs 960.
trash-title = Supprimé récemment ({ $count })
trash-kept = Ce que tu supprimes reste ici 30 jours.
trash-restore = Restaurer
trash-empty = Supprimer pour de bon
trash-empty-question = Tout supprimer pour de bon\xA0? Ce sera définitif.

## What was wrong with a file

read-in-game = Partie { $game }, ligne { $line }\xA0: { $problem }
read-at-line = Ligne { $line }\xA0: { $problem }
read-nothing = Il n’y a là ni FEN ni PGN.
read-no-games = Il n’y a là aucune partie.
read-broken-file = Le fichier est abîmé ou n’est pas du texte, et la suite est illisible.
read-encoding = Le fichier n’est pas en UTF-8\xA0: des noms peuvent être déformés. Dans ce cas, enregistre-le en UTF-8 et réessaie.
read-no-start = La partie n’a pas de position de départ.
read-unreadable = «\xA0{ $text }\xA0» est illisible.
read-large-game = La partie est trop grande.
read-variant = La partie est de la variante «\xA0{ $name }\xA0», que l’échiquier d’analyse ne peut pas montrer. Tu peux l’importer dans «\xA0Parties\xA0».
read-skipped =
    { $count ->
        [one] { $count } ligne de texte hors des parties a été ignorée.
       *[other] { $count } lignes de texte hors des parties ont été ignorées.
    }
read-repeated-tag = La balise { $name } figure deux fois. La première est gardée en commentaire.
read-mended = La position a été corrigée. { $why }
read-move-number = Le coup { $expected } porte le numéro { $found }\xA0: il manque peut-être des coups.
read-no-result = Les coups se terminent sans résultat\xA0: la partie est peut-être tronquée.
read-two-results = Le résultat est donné comme { $tag } et comme { $moves }. Le premier est gardé.
read-damaged = «\xA0{ $text }\xA0» ne peut pas être joué ou lu, et reste en commentaire.
read-language = Les lettres des pièces ont été lues dans une autre langue que l’anglais.
read-impossible-result = Le résultat { $result } ne correspond pas à la position finale.
read-unchecked = Ferz ne peut pas rejouer cette partie et la garde telle qu’elle est écrite.

games-filters = Filtres
games-filters-set = Filtres ({ $set })
games-by-opponent = Adversaire
games-by-colour = Couleur du joueur
games-by-result = Résultat
games-by-min-elo = Elo minimal des deux
games-by-max-elo = Elo maximal des deux
games-by-date = Années ou dates
games-by-event = Tournoi
games-by-material = Matériel
games-by-pawns = Structure de pions
games-any = Peu importe
games-result-win = Le joueur a gagné
games-result-loss = Le joueur a perdu
games-result-none = Inachevée
games-bad-filter =
    { $field ->
        [date] Les dates s’écrivent ainsi\xA0: 2020, 2015..2020 ou 2024.06.01..
        [material] Le matériel est le roi (K) de chaque camp et ses Q, R, B, N et P, avec un v entre les camps.
        [pawns] Une structure de pions est un nom, un FEN ou des cases comme dans «\xA0d4 no-c no-e v e6\xA0».
        [result] Un résultat est 1-0, 0-1, 1/2-1/2 ou *.
       *[rating] Un classement est un nombre entier jusqu’à 4000, et le plus bas vient en premier.
    } Voulais-tu dire «\xA0{ $nearest }\xA0»\xA0?
games-use = Utiliser cela
games-clear = Effacer
games-done = Terminé
games-searching = Recherche…
games-stop = Arrêter
games-stopped = La recherche a été arrêtée.
games-search-all = Chercher dans toutes les parties
games-order-elo = Les mieux classées
games-column-white = Blancs
games-column-black = Noirs
games-column-white-elo = Elo des Blancs
games-column-black-elo = Elo des Noirs
games-column-result = Résultat
games-column-date = Date
games-column-moves = Coups
games-column-opening = Ouverture
games-column-event = Tournoi
games-elo = Elo
games-previous = Précédentes
games-next = Suivantes
games-prepare = Préparer un adversaire

games-collection = Collection
games-collections = Collections
games-collections-open = Collections…
games-collections-about = Une collection sépare les parties de référence des tiennes. Tu peux y chercher et l’explorer, et l’entraîneur n’en tient pas compte.
games-mine = Mes parties
games-all = Toutes les parties
games-collection-name = Nom d’une collection, nouvelle ou existante
games-import-there = Y importer un PGN…
games-move-there = Y déplacer les parties de la liste
games-move-mine = Déplacer la liste vers mes parties
games-moved =
    { $count ->
        [one] { $count } partie importée déplacée.
       *[other] { $count } parties importées déplacées.
    }
games-rename = Renommer { $name }
games-save = Enregistrer
games-collection-deleted = Collection supprimée\xA0: { $name }.
trash-collection = Collection\xA0: { $name }
games-no-collection = Il n’y a pas de collection «\xA0{ $name }\xA0».
games-collection-exists = Il y a déjà une collection «\xA0{ $name }\xA0».
games-collection-bad-name = Le nom d’une collection tient sur une ligne, d’une longueur de 1 à { $most }.
games-merge = Fusionner les doublons
games-merging = Fusion…
games-no-duplicates = Il n’y a pas de doublons.
games-merged-stored =
    { $count ->
        [one] { $count } doublon fusionné. La copie en trop est dans Supprimé récemment.
       *[other] { $count } doublons fusionnés. Les copies en trop sont dans Supprimé récemment.
    }
games-merged =
    { $count ->
        [one] { $count } d’entre elles a gagné des coups, des notes ou des informations.
       *[other] { $count } d’entre elles ont gagné des coups, des notes ou des informations.
    }
games-import-stopped = L’importation a été arrêtée. Importe à nouveau le fichier pour avoir le reste.
games-import-interrupted = L’importation a été interrompue. Importe à nouveau le fichier pour avoir le reste.
games-import-busy = Une autre importation est en cours. Réessaie quand elle sera finie.

explorer-about = En savoir plus sur { $move }
explorer-games = Parties
explorer-score = Score
explorer-rating = Elo moyen
explorer-performance = Performance
explorer-performance-short = Perf.
explorer-last = Dernière fois
explorer-last-short = Année
explorer-top = Meilleures parties
explorer-trend = Part des parties, par année
explorer-trend-most = (au plus { $share })
explorer-year = { $year }\xA0: { $games }, { $share } du total, score { $score }
`,"../../../locale/messages/fr/home.ftl":`home-welcome = Apprends de tes propres parties
home-promise = Ferz analyse tes parties sur cet ordinateur, repère tes habitudes et fait de tes erreurs quelques minutes de révision par jour.
home-service = Où joues-tu\xA0?
home-account = Ton pseudo
home-fetch = Récupérer mes parties
home-token = Jeton d’accès (facultatif)
home-token-why = Avec lui, lichess envoie les parties plus vite. Il sert une fois et n’est pas enregistré.
home-or-file = Tu as un fichier de tes parties\xA0? Dépose-le ici.
home-who = Quel joueur es-tu\xA0?
home-name = Un nom que tu portes dans tes parties
home-add = Ajouter
home-today = La révision du jour
home-cards =
    { $count ->
        [one] position
       *[other] positions
    } à réviser
home-share-mistake = Tes erreurs
home-start = Commencer la révision
home-done = Tout est fait pour aujourd’hui.
home-first-mistakes = Tes premières erreurs à réviser arrivent dans un instant.
home-games = Tes parties
home-reviewed = { $count } sur { $total } analysées
home-sync = Récupérer les nouvelles parties
home-synced = dernière fois\xA0: { $when }
home-more = Ajouter un compte ou un nom
home-disown = Retirer { $name }
home-disowned = { $name } ne compte plus comme toi. Les parties sont conservées.
home-fetching = Récupération des parties…
home-stop = Arrêter
home-reviewing = Analyse en cours, les plus récentes d’abord\xA0: encore { $count }
home-yielding = Les analyses attendent pendant qu’une partie se joue.
home-paused = Les analyses sont en pause.
home-pause = Pause
home-resume = Reprendre
home-all-insights = Tout le bilan
home-about-practice = Quelques positions par jour, juste avant que tu les oublies
home-about-insights = Où tes parties se gagnent et se perdent
home-about-puzzles = De la tactique à ton niveau, par thème
home-about-repertoire = Tes ouvertures, et où tes parties les ont quittées

sync-imported =
    { $name } sur { $service }\xA0: { $count } { $count ->
        [one] nouvelle partie
       *[other] nouvelles parties
    }.
sync-known = Déjà enregistrées\xA0: { $count }.
sync-variants = D’autres variantes, donc non analysées\xA0: { $count }.
sync-in-progress = Encore en cours, à venir plus tard\xA0: { $count }.
sync-no-moves = Reçues sans coups lisibles par Ferz\xA0: { $count }.
sync-waiting = { $service } demande une pause. Reprise dans { $seconds } s.
sync-stopped = Arrêté. La prochaine fois reprendra ici.
sync-bad-service = Le service est lichess ou chess.com.
sync-bad-name = Un pseudo n’a que des lettres sans accent, des chiffres, - et _.
sync-bad-server = L’adresse d’un serveur commence par http:// ou https:// et n’a pas de paramètres.
sync-bad-token = Le jeton n’a pas été envoyé\xA0: il a des caractères étranges, ou la connexion n’est pas chiffrée.
sync-token-refused = lichess refuse le jeton. Crées-en un autre, ou passe-t’en.
sync-unknown = Il n’y a pas de compte «\xA0{ $name }\xA0» sur { $service }.
sync-closed = Le compte «\xA0{ $name }\xA0» sur { $service } a été fermé.
sync-unreachable = Ferz n’arrive pas à joindre { $service }. Cet ordinateur est-il connecté\xA0?
sync-broken-off = La réponse de { $service } s’est interrompue. Réessaie\xA0: rien n’est perdu.
sync-limited = { $service } a reçu trop de requêtes d’ici. Réessaie plus tard.
sync-redirected = La réponse de { $service } renvoie ailleurs, et Ferz ne la suit pas. Ce réseau demande-t-il une connexion\xA0?
sync-status = { $service } a répondu par l’erreur { $status }. Réessaie plus tard\xA0: rien n’est perdu.
sync-unreadable = Ferz ne peut pas lire la réponse de { $service }. Réessaie plus tard\xA0: rien n’est perdu.

profile-title = Profils
profile-about = Chaque personne qui utilise cet ordinateur peut avoir ses parties, ses progrès et son classement.
profile-default = Par défaut
profile-current = Profil\xA0: { $name }
profile-new = Nom du nouveau profil
profile-rename = Renommer { $name }
profile-save = Enregistrer
profile-removed = { $name } (retiré)
profile-restore = Restaurer
profile-unknown = Il n’y a pas de profil «\xA0{ $name }\xA0». Il a peut-être été renommé ou retiré.
profile-taken = Il y a déjà un profil «\xA0{ $name }\xA0».
profile-bad-name = Le nom d’un profil a au plus { $most } lettres, chiffres, espaces, - et _.
`,"../../../locale/messages/fr/human.ftl":`### What people of each rating play, and the level that adapts.

people-rating = Joueurs classés
people-none = Il n’y a aucun coup à jouer ici.
people-note = Prédit d’après des parties de lichess.org.
people-bad-rating = Choisis un classement entre { $least } et { $most }.
people-fault = { $degree ->
    [high] Une faute courante\xA0: { $percent }\xA0% des joueurs classés { $rating } la font.
    [middle] Une faute qui n’est pas rare\xA0: { $percent }\xA0% des joueurs classés { $rating } la font.
   *[low] Une faute rare\xA0: { $percent }\xA0% des joueurs classés { $rating } la font.
}
people-best = { $degree ->
    [high] { $best } était facile à trouver\xA0: { $percent }\xA0% le trouvent.
    [middle] { $best } demandait de chercher\xA0: { $percent }\xA0% le trouvent.
   *[low] { $best } était difficile à trouver\xA0: { $percent }\xA0% le trouvent.
}
people-found = { $percent }\xA0% des joueurs classés { $rating } le trouvent.
people-first = À étudier en premier
people-first-why = La plupart des joueurs un peu plus forts évitent ces fautes.

setup-adaptive = Adapter le niveau à mes résultats
setup-resigns = Ferz abandonne les parties perdues et propose la nulle
rating-guess = Commence par une estimation. Après chaque partie d’échecs depuis la position initiale, le niveau suit ton classement.
rating-yours = Ton classement est de { $rating }, après { $count } { $count ->
    [one] partie
   *[other] parties
}. Ferz joue à ce niveau.
rating-now = Ton classement est maintenant de { $rating } ({ $change }).
`,"../../../locale/messages/fr/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } en { $square }
       *[theirs] { WORD($other, form: "the") } en { $square }
    }
illegal-empty-square = Il n’y a pas de pièce en { $square }.
illegal-not-yours = { CAPITAL(WORD($piece, form: "the")) } en { $square } est { WORD($owner, form: "to") }, et le trait est { WORD($mover, form: "to") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } est déjà en { $square }.
illegal-own-piece = Tu ne peux pas prendre { WORD($other, form: "your") } en { $square }\xA0: c’est une pièce de ton camp.
illegal-jump = { CAPITAL(WORD($piece, form: "a")) } ne peut pas sauter\xA0: { illegal-blocker } barre le chemin.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } en { $square } ne peut pas sauter, et une pièce barre le chemin.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Le cavalier se déplace en L\xA0: deux cases dans un sens, puis une de côté.
        [bishop] Le fou ne se déplace qu’en diagonale.
        [rook] La tour ne se déplace qu’en ligne droite\xA0: en avant, en arrière ou de côté.
        [queen] La dame ne se déplace qu’en ligne droite ou en diagonale.
        [elephant] L’éléphant saute exactement deux cases en diagonale.
        [ferz] Le fers fait un pas en diagonale.
        [pawn] Le pion avance d’une case, jamais de deux, et prend en diagonale.
       *[king] Le roi ne se déplace que d’une case à la fois.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Le pion avance d’une rangée ou d’un niveau vers l’adversaire, et prend d’un pas en diagonale dans ce sens.
        [knight] Le cavalier saute de deux cases sur un axe et d’une sur un autre.
        [bishop] Le fou change d’autant deux de ces trois choses\xA0: niveau, colonne et rangée.
        [rook] La tour change seulement de niveau, de colonne ou de rangée.
        [queen] La dame se déplace comme une tour, un fou ou une licorne.
        [unicorn] La licorne change à la fois, et d’autant, de niveau, de colonne et de rangée.
       *[king] Le roi fait un pas dans n’importe quelle direction.
    }
illegal-pawn-backwards = Un pion ne recule jamais.
illegal-pawn-sideways = Un pion ne va jamais de côté.
illegal-pawn-double-step = Un pion ne peut avancer de deux cases que depuis sa case de départ.
illegal-pawn-too-far = C’est trop loin. Un pion avance d’une case, ou de deux depuis sa case de départ.
illegal-pawn-blocked =
    Ton pion est bloqué par { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Un pion ne prend qu’en diagonale.
    }
illegal-en-passant = La prise en passant n’est permise que juste après que ce pion a avancé de deux cases.
illegal-pawn-no-capture = Un pion ne va en diagonale que pour prendre, et il n’y a rien en { $square }.
illegal-pawn-astray = Un pion avance tout droit, et prend d’une case en diagonale vers l’avant.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] dame, tour, fou, cavalier ou roi
        [raumschach] dame, tour, fou, cavalier ou licorne
        [chaturanga] fers
       *[chess] dame, tour, fou ou cavalier
    }
illegal-promotion-needed = Indique ce que devient le pion\xA0: { illegal-promotions }, par exemple { $example }.
illegal-promotion-choice = Un pion ne peut devenir que { illegal-promotions }.
illegal-promotion-early = Seul un pion qui atteint la dernière rangée est promu.

## The king

illegal-kings-touch = Deux rois ne peuvent jamais se toucher.
illegal-protected = Ton roi serait en échec\xA0: { WORD($enemy, form: "the") } en { $from } protège { WORD($other, form: "the") } en { $square }.
illegal-into-check = Ton roi serait mis en échec par { WORD($enemy, form: "the") } en { $from }.
illegal-double-check = Ton roi resterait en échec\xA0: sur un échec double, c’est le roi qui doit bouger.
illegal-still-in-check = Ton roi resterait sous l’échec { WORD($enemy, form: "of") } en { $from }.
illegal-pinned = Ton roi serait en échec\xA0: { WORD($enemy, form: "the") } en { $from } cloue { WORD($piece, form: "your") }.
illegal-in-check = Ton roi serait en échec.

## Castling

illegal-castling-rook-moved = Tu ne peux pas roquer de ce côté\xA0: la tour a déjà bougé ou n’est plus là.
illegal-castling-no-right = Tu ne peux pas roquer\xA0: ton roi a déjà bougé, ou les deux tours ont bougé ou ne sont plus là.
illegal-castling-blocked = Tu ne peux pas encore roquer\xA0: { illegal-blocker } barre le chemin.
illegal-castling-in-check = Tu ne peux pas roquer quand ton roi est en échec.
illegal-castling-into-check = Tu ne peux pas roquer pour te mettre en échec\xA0: { WORD($enemy, form: "the") } en { $from } attaque { $square }.
illegal-castling-through-check = Tu ne peux pas roquer en traversant une case attaquée\xA0: { WORD($enemy, form: "the") } en { $from } attaque { $square }.
illegal-castling-in-variant = Il n’y a pas de roque dans la variante { WORD($variant) }.
illegal-must-capture = La prise est obligatoire\xA0: { WORD($piece, form: "your") } en { $square } peut jouer { $example }.

## Typed moves

illegal-unreadable = Ce n’est pas un coup. Écris par exemple { $example }, Nf3 ou g1f3.
illegal-unreadable-in-space = Ce n’est pas un coup. Indique les deux cases, par exemple Bc2 Cc2.
illegal-ambiguous = Plusieurs { WORD($piece, form: "plural") } peuvent aller en { $square }\xA0: écris { $others } ou { $last }.
illegal-none-reaches = Tu n’as pas de { WORD($piece) } qui puisse atteindre { $square }. { $rule }
illegal-none-on-file = Tu n’as pas de { WORD($piece) } sur la colonne { $file }.
illegal-none-there = Tu n’as pas de { WORD($piece) } à cet endroit.
illegal-none = Tu n’as pas de { WORD($piece) }.
illegal-none-for-square = Tu n’as pas { WORD($piece, form: "a") } qui puisse aller en { $square }.
`,"../../../locale/messages/fr/insights.ftl":`insights-too-few = Le bilan commence à { $least } parties analysées. Pour l’instant\xA0: { $count }.
insights-get-games = Ajouter tes parties
insights-how = Chaque chiffre ouvre les parties dont il vient. S’il y en a trop peu, il est omis.
insights-no-games = Aucune partie ne correspond plus à ce chiffre.
insights-all = Toutes les parties
insights-newer = Plus récentes
insights-older = Plus anciennes
insights-which = Quelles parties
insights-last = Les { $count } dernières
insights-any-speed = Toutes les cadences
insights-any-colour = Les deux couleurs
insights-as = Avec { WORD($side, form: "the") }
insights-speed =
    { $speed ->
        [bullet] Bullet
        [blitz] Blitz
        [rapid] Rapide
        [classical] Classique
       *[daily] En différé ou sans pendule
    }
insights-by-colour = Par couleur
insights-by-speed = Par cadence
insights-score = Score
insights-results = Victoires\xA0: { $wins }, nulles\xA0: { $draws }, défaites\xA0: { $losses }
insights-error-rate = Erreurs en 100 coups
insights-moves =
    { $count } { $count ->
        [one] coup
       *[other] coups
    }
insights-errors =
    { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
insights-time-trouble = À moins de 30 secondes
insights-tactics = La tactique derrière tes erreurs
insights-allowed-title = { $tactic }\xA0: permis
insights-missed-title = { $tactic }\xA0: manqué
insights-chances = Positions gagnantes et perdantes
insights-chances-means = Gagnante veut dire au moins 75\xA0% de chances de gain, soit environ trois pions.
insights-won = Position gagnante
insights-unconverted = Positions gagnantes non converties
insights-lost = Position perdante
insights-saved = Positions perdantes sauvées
insights-trend = La tendance
insights-period = Période { $number }
insights-trend-up = Ta précision dans la moitié récente de ces parties est plus haute de { $points } points.
insights-trend-down = Ta précision dans la moitié récente de ces parties est plus basse de { $points } points.
insights-trend-flat = Ces parties ne montrent pas de changement net de ta précision.

insights-advice = Ce qu’il faut travailler
insights-no-advice = Aucune faiblesse ne ressort encore. D’autres parties le diront.
advice-see = Voir les parties
advice-allowed = À éviter\xA0: { $tactic }
advice-allowed-why = Tu l’as permis dans { $count } parties sur { $total }. Avant chaque coup, cherche les échecs et les prises de l’adversaire.
advice-missed = À repérer\xA0: { $tactic }
advice-missed-why = Tu l’as manqué dans { $count } parties sur { $total }. Après chaque coup adverse, demande-toi ce qu’il a laissé sans défense.
advice-clock = Garde plus de temps à la pendule
advice-clock-why = À moins de 30 secondes, { $here }\xA0% de tes coups sont des erreurs, contre { $elsewhere }\xA0% sinon.
advice-phase = Ta phase faible\xA0: { $phase }
advice-phase-why = { $here }\xA0% de tes coups y sont des erreurs, contre { $elsewhere }\xA0% dans le reste de la partie.
advice-opening = Travaille cette ouverture\xA0: { $opening }
advice-opening-why = Tu y marques { $here }\xA0% des points, contre { $elsewhere }\xA0% dans tes autres parties.
advice-convert = Conclus les parties gagnantes
advice-convert-why = Tu avais le gain dans { $total } parties, et { $count } t’ont échappé. Quand tu mènes, échange des pièces et surveille la pendule.
`,"../../../locale/messages/fr/learn.ftl":`## The page

learn-title = Apprendre
learn-heading = Apprends les échecs en jouant
learn-stars =
    { $solved } { $solved ->
        [one] étoile
       *[other] étoiles
    } sur { $total }
learn-begin = Commencer\xA0: { $lesson }
learn-continue = Continuer\xA0: { $lesson }
learn-other-games = Autres jeux
learn-all-lessons = Toutes les leçons
learn-tasks = Exercices
learn-task = Exercice { $number }
learn-task-solved = Exercice { $number }, réussi
learn-stars-at = Étoiles\xA0: { $squares }.
learn-hint = Indice
learn-again = Recommencer
learn-take-back = Reprendre le coup
learn-next = Suivant
learn-next-lesson = Suivant\xA0: { $lesson }
learn-first-game = Joue ta première partie
learn-no-lesson = Cette leçon n’existe pas.
learn-unsaved = Tes étoiles ne peuvent pas être enregistrées. { $why }

## Hints and refusals

learn-hint-move = Déplace { WORD($piece, form: "your") } de { $from } en { $to }.
learn-hint-promotion = Déplace ton pion de { $from } en { $to }, et fais-en { WORD($piece, form: "a") }.
learn-other-piece = Dans cette leçon, déplace { WORD($piece, form: "your") }.
learn-over = Cet essai est terminé.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Les Noirs ont joué { WORD($piece, form: "the") } de { $from } en { $to }.
learn-well-done = Bravo\xA0!
learn-enough = Cela fait assez de coups. Recommence du début.
learn-pawn-past = Un pion ne recule jamais\xA0: il ne peut donc plus tous les prendre.
learn-no-capture = Ce coup ne prend rien.
learn-check = Échec\xA0!
learn-no-check = Cela n’attaque pas le roi.
learn-escaped = Tu n’es plus en échec. Bravo\xA0!
learn-mated = C’est permis, mais les Noirs font alors échec et mat.
learn-checkmate = Échec et mat\xA0! Bravo.
learn-way-out = C’est un échec, mais les Noirs ont une parade.
learn-mate-needs-check = Ce n’est pas un échec, donc ce n’est pas un mat.
learn-stalemated = Pat\xA0: les Noirs ne sont pas en échec mais n’ont aucun coup, donc la partie est seulement nulle.
learn-castled = Tu as roqué. Bravo\xA0!
learn-not-castled = Ce n’est pas un roque. Déplace le roi de deux cases vers une tour.
learn-promoted = Pion promu. Bravo\xA0!
learn-promoted-weakly = Pion promu\xA0! Mais un roi et { WORD($piece, form: "a") } seuls ne peuvent pas mater. Dans une partie, choisis ici la dame.
learn-not-promoted = Aucun pion n’a été promu. Avance le pion sur la dernière rangée.
learn-en-passant = Voilà la prise en passant\xA0!
learn-not-en-passant = Ce n’est pas une prise en passant. Joue ton pion en diagonale, sur la case que le pion noir a sautée.
learn-stalemate = Pat\xA0: partie nulle.
learn-can-move = Les Noirs peuvent encore jouer.
learn-drawn = Partie nulle. Bravo\xA0!
learn-not-drawn = La partie n’est pas encore finie, car les Noirs ont encore un pion.
learn-repeated = Trois fois la même position\xA0: partie nulle. Ouf\xA0!
learn-free-move = Ce n’est pas un échec\xA0: les Noirs ont les mains libres et sont gagnants. Fais échec à chaque coup.
learn-piece-taken = Les Noirs prennent { WORD($piece, form: "your") }. Garde tes pièces protégées, ou hors de portée.
learn-piece-doomed = Tu ne peux plus mater en gardant toutes tes pièces.
learn-in-circles = La même position est revenue trois fois\xA0: les Noirs réclament la nulle.
learn-too-slow = C’est trop lent\xA0: les Noirs peuvent maintenant tenir jusqu’aux cinquante coups, et la partie sera nulle.
learn-no-hint = Aucun coup ne sauve cet essai. Reprends un coup, ou recommence.
`,"../../../locale/messages/fr/lessons.ftl":`## Sections

lesson-section-pieces = La marche des pièces
lesson-section-king = Échec et mat
lesson-section-rules = Les règles spéciales
lesson-section-mates = Tes premiers mats

## How the pieces move

lesson-rook = La tour
lesson-rook-summary = Elle va en ligne droite
lesson-rook-1 = La tour se déplace en ligne droite, aussi loin qu’elle veut. Touche la tour, puis l’étoile.
lesson-rook-2 = Elle va en haut, en bas, à gauche ou à droite. Ramasse toutes les étoiles.
lesson-rook-3 = Elle ne peut pas sauter par-dessus une pièce. Elle prend une pièce adverse en se posant à sa place. Prends les deux pièces noires.
lesson-bishop = Le fou
lesson-bishop-summary = Il va en diagonale
lesson-bishop-1 = Le fou se déplace en diagonale, aussi loin qu’il veut. Va sur l’étoile.
lesson-bishop-2 = Un fou reste toujours sur la même couleur\xA0: il te faut donc les deux pour ramasser ces étoiles.
lesson-bishop-3 = Comme la tour, il ne peut pas sauter. Prends les deux pièces noires.
lesson-queen = La dame
lesson-queen-summary = Une tour et un fou à la fois
lesson-queen-1 = La dame est la pièce la plus forte. Elle va en ligne droite ou en diagonale. Ramasse les étoiles.
lesson-queen-2 = Prends toutes les pièces noires.
lesson-king = Le roi
lesson-king-summary = Un pas à la fois
lesson-king-1 = Le roi se déplace d’une case dans n’importe quelle direction. Ramasse les étoiles.
lesson-king-2 = Le roi ne peut jamais aller là où il pourrait être pris. Prends le cavalier qui n’est pas protégé.
lesson-knight = Le cavalier
lesson-knight-summary = Il saute en L
lesson-knight-1 = Le cavalier se déplace en L\xA0: deux cases dans un sens, puis une de côté. Ramasse les étoiles.
lesson-knight-2 = C’est la seule pièce qui saute par-dessus les autres. Ramasse les étoiles.
lesson-knight-3 = Il ne prend que sur la case où il se pose. Prends toutes les pièces noires.
lesson-pawn = Le pion
lesson-pawn-summary = En avant, jamais en arrière
lesson-pawn-1 = Le pion avance d’une case. À son premier coup, il peut avancer de deux. Va sur l’étoile.
lesson-pawn-2 = Le pion prend d’une case en diagonale vers l’avant, jamais tout droit. Prends tous les pions noirs.

## Check and mate

lesson-check = L’échec
lesson-check-summary = Attaque le roi, et sauve le tien
lesson-check-1 = Attaquer le roi, c’est faire échec. Fais échec avec ta tour.
lesson-check-2 = Tu es en échec et dois en sortir tout de suite. Il y a trois façons. La première\xA0: déplace ton roi.
lesson-check-3 = La deuxième façon\xA0: interpose une pièce. Choisis une case où ton roi la protège.
lesson-check-4 = La troisième façon\xA0: prends la pièce qui fait échec.
lesson-checkmate = L’échec et mat
lesson-checkmate-summary = Comment gagner une partie
lesson-checkmate-1 = Un échec sans issue est un échec et mat, et gagne la partie. Ce roi est enfermé par ses propres pions. Mate-le.
lesson-checkmate-2 = Un roi ne peut pas prendre une pièce protégée. Mate avec ta dame.
lesson-checkmate-3 = Ta dame et ton fou visent la même case. Mate en un coup.
lesson-checkmate-4 = Même un cavalier peut mater, si le roi n’a pas de place.

## Special rules

lesson-castling = Le roque
lesson-castling-summary = Le roi et une tour bougent ensemble
lesson-castling-1 = Le roque met ton roi à l’abri. Déplace le roi de deux cases vers la tour, qui saute par-dessus lui.
lesson-castling-2 = Aucune des deux pièces ne doit avoir bougé, et les cases entre elles doivent être vides. Roque.
lesson-castling-3 = Le roi ne peut pas roquer s’il est en échec, s’il s’y met, ou s’il traverse une case attaquée. Roque du côté où c’est permis.
lesson-promotion = La promotion
lesson-promotion-summary = Un pion devient une dame
lesson-promotion-1 = Un pion qui atteint l’autre bord devient dame, tour, fou ou cavalier. Promeus le tien.
lesson-promotion-2 = La dame est presque toujours le meilleur choix, mais pas ici. Choisis la pièce qui fait échec et mat.
lesson-en-passant = La prise en passant
lesson-en-passant-summary = Prendre un pion au passage
lesson-en-passant-1 = Le pion noir vient d’avancer de deux cases et s’est posé à côté du tien. Tu peux le prendre comme s’il n’avait avancé que d’une. Fais-le.
lesson-en-passant-2 = Ce n’est permis qu’au coup suivant. Prends le pion qui vient de bouger.
lesson-draws = La partie nulle
lesson-draws-summary = Quand personne ne gagne
lesson-draws-1 = Un joueur qui n’est pas en échec mais n’a aucun coup permis est pat\xA0: la partie est nulle. Méfie-t’en quand tu gagnes\xA0! Mets les Noirs pat.
lesson-draws-2 = Un roi avec un seul cavalier ou un seul fou ne peut jamais mater un roi seul\xA0: la partie est nulle. Termine celle-ci par la nulle en un coup.
lesson-draws-3 = Quand la même position revient trois fois, on peut réclamer la nulle. Les Noirs ont une tour de plus\xA0: sauve-toi en faisant échec sans arrêt.
lesson-draws-4 = Après cinquante coups de chaque camp sans prise ni coup de pion, on peut aussi réclamer la nulle. On peut également en convenir. Voici le cinquantième\xA0: joue n’importe quel coup.

## Your first mates

lesson-two-rooks = Deux tours
lesson-two-rooks-summary = Le mat de l’escalier
lesson-two-rooks-1 = Une tour garde une rangée, et l’autre fait échec sur la dernière. Mate en un coup.
lesson-two-rooks-2 = Fais échec avec chaque tour à tour de rôle pour pousser le roi au bord. S’il s’approche d’une tour, éloigne-la sur sa rangée.
lesson-king-and-queen = Roi et dame
lesson-king-and-queen-summary = Resserre la cage
lesson-king-and-queen-1 = La dame ne peut pas mater seule. Elle a enfermé le roi\xA0: approche le tien, puis mate. Attention au pat.
lesson-king-and-queen-2 = Garde ta dame à un saut de cavalier du roi pour le pousser au bord. Là, laisse-lui deux cases, sinon gare au pat. Amène ton roi, et mate.
lesson-king-and-rook = Roi et tour
lesson-king-and-rook-summary = Le roi doit aider
lesson-king-and-rook-1 = Quand les rois se font face, un échec de la tour le long du bord fait mat.
lesson-king-and-rook-2 = Fais échec de côté quand les rois se font face\xA0: les Noirs doivent reculer. Sinon, suis avec ton roi ou joue un coup d’attente avec la tour.
`,"../../../locale/messages/fr/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Partie en cours
setup-resume = Reprendre
setup-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
setup-variant = Variante
setup-play-as = Jouer avec
setup-either = Au hasard
setup-two-people = À deux
setup-level = Niveau
setup-level-is = Niveau\xA0: { $level }
setup-level-random = coups au hasard
setup-level-first = premières parties
setup-level-beginner = débutant
setup-level-casual = joueur occasionnel
setup-level-club = joueur de club
setup-level-strong = fort joueur de club
setup-level-master = maître
setup-level-beyond = au-delà de la plupart des maîtres
setup-level-full = pleine force
setup-clock = Pendule\xA0: minutes + secondes par coup
setup-no-clock = Aucune
setup-own-clock = Autre cadence
setup-coach = Entraîneur\xA0: signaler mes gaffes
setup-evaluation = Montrer qui a l’avantage
setup-more = Plus d’options
setup-start = Partir d’une FEN ou d’un PGN
setup-name = Ton nom
setup-white-name = Nom des Blancs
setup-black-name = Nom des Noirs
setup-odds = Handicap
setup-odds-none = Sans handicap
setup-odds-pawn = Les Blancs rendent un pion
setup-odds-pawn-and-move = Les Noirs rendent un pion
setup-odds-knight = Les Blancs rendent un cavalier
setup-odds-rook = Les Blancs rendent une tour
setup-odds-queen = Les Blancs rendent la dame
setup-draws = Ferz et la nulle
setup-draws-best = Joue le meilleur coup
setup-draws-avoid = Évite la nulle
setup-draws-seek = Joue la nulle
setup-paced = Ferz prend son temps, comme une personne
setup-ponder = À pleine force, Ferz réfléchit sur mon temps
setup-play = Jouer
setup-new-to-chess = Tu débutes aux échecs\xA0?
setup-learn-first = Apprends d’abord les déplacements.
setup-bad-clock = Écris la cadence ainsi\xA0: 15+10 pour 15 minutes et 10 secondes par coup, 40/90 pour 40 coups en 90 minutes, ou 30s pour 30 secondes.
setup-already-over = Il n’y a plus rien à jouer. { $ending }.
setup-null-move = Un camp passe son tour dans cette partie\xA0: on ne peut pas la continuer.
setup-other-variant = Le départ est d’une autre variante\xA0: { WORD($start) }, et non { WORD($chosen) }.
setup-odds-with-start = Un handicap a sa propre position de départ. Choisis le handicap ou ta position, pas les deux.
setup-fen-cube = Une FEN de Raumschach a cinq niveaux de cinq rangées de cinq cases, séparés par une barre verticale.
setup-fen-kings = { CAPITAL(WORD($colour, form: "the")) } doivent avoir un roi, et un seul.
setup-fen-check = { CAPITAL(WORD($colour, form: "the")) } sont en échec, mais n’ont pas le trait.
setup-fen-no-pieces = { CAPITAL(WORD($colour, form: "the")) } n’ont plus de pièce, mais n’ont pas le trait.
setup-fen-pawn = Un pion ne peut pas être en { $square }.

## A game

play-clock = Pendule { WORD($colour, form: "of") }
play-captures = A gagné\xA0: { $pieces }
play-depth = prof. { $depth }
play-your-move = À toi de jouer.
play-to-move = Trait { WORD($colour, form: "to") }.
play-check = Échec\xA0! { $turn }
play-thinking = Ferz réfléchit…
play-coach-looks = L’entraîneur regarde…
play-hint-is = Indice\xA0: { $san }
play-earlier = Tu regardes un coup précédent.
play-back-to-game = Revenir à la partie
play-disconnected = La partie attend le retour de Ferz.
play-unsaved = Cette partie n’est pas enregistrée. { $cause }
play-reopened = La partie terminée est conservée. Jouer un coup en commence une nouvelle.
play-are-you-sure = Vraiment\xA0?
play-take-it-back = Reprendre mon coup
play-keep-move = Garder mon coup
play-ferz-offers = Ferz propose la nulle.
play-offers = { CAPITAL(WORD($colour, form: "the")) } proposent la nulle.
play-accept = Accepter
play-decline = Refuser
play-may-claim = Tu peux réclamer la nulle par { $rule ->
    [repetition] triple répétition
    [seventy] la règle des soixante-dix coups
   *[fifty] la règle des cinquante coups
}.
play-may-claim-with = Avec { $san }, tu peux réclamer la nulle par { $rule ->
    [repetition] triple répétition
    [seventy] la règle des soixante-dix coups
   *[fifty] la règle des cinquante coups
}.
play-claim = Réclamer la nulle
play-you-win = Tu as gagné\xA0!
play-ferz-wins = Ferz a gagné.
play-review = Bilan
play-analyse = Analyser
play-again = Rejouer
play-take-back = Reprendre
play-redo = Refaire
play-hint = Indice
play-move-now = Joue\xA0!
play-draw = Nulle
play-resign = Abandonner
play-resign-question = Abandonner cette partie\xA0?
play-who-resigns = Qui abandonne\xA0?
play-who-offers = Qui propose la nulle\xA0?
play-coach = Entraîneur
play-evaluation = Évaluation
`,"../../../locale/messages/fr/practice.ftl":`## Today's practice

practice-title = La révision du jour
practice-card =
    { $kind ->
        [mistake] De ta partie
        [repertoire] Ton répertoire
       *[puzzle] Problème
    }
practice-kind =
    { $kind ->
        [mistake] Tes erreurs
        [repertoire] Répertoire
       *[puzzle] Problèmes
    }
practice-column =
    { $column ->
        [due] À revoir
        [new] Nouveaux
       *[done] Faits
    }
practice-all = Tout réviser
practice-new = nouveau
practice-left = Encore { $left }
practice-to-move = Trait { WORD($side, form: "to") }
practice-your-move = Que joues-tu ici avec { WORD($side, form: "the") } ?
practice-played-against = Contre { $name }, tu as joué { $move } – trouve un meilleur coup.
practice-right = { $move } est bien ton coup
practice-again =
    { $days ->
        [0] Tu le reverras aujourd’hui.
        [1] Tu le reverras demain.
        [one] Tu le reverras dans { $days } jour.
       *[other] Tu le reverras dans { $days } jours.
    }
practice-next-due =
    { $days ->
        [1] La prochaine révision est demain.
        [one] La prochaine révision est dans { $days } jour.
       *[other] La prochaine révision est dans { $days } jours.
    }
practice-drop = Ne plus me le demander
practice-dropped = Cette position ne reviendra plus.
practice-finished = C’est fini pour aujourd’hui. Bravo !
practice-nothing = Rien à réviser aujourd’hui
practice-get-mistake = Importe tes parties et travaille tes propres erreurs
practice-get-repertoire = Construis un répertoire et révise tes ouvertures
practice-more = D’autres positions
practice-puzzles = Résoudre des problèmes
`,"../../../locale/messages/fr/puzzles.ftl":`## Rated puzzles

tactics-task = Trouve le meilleur coup pour { WORD($side, form: "the") }
tactics-after = Ton adversaire a joué { $move }.
tactics-go-on = Bien ! La réponse est { $reply }. Continue.
tactics-solved = { $move }, c’est résolu !
tactics-skip = Passer
tactics-analyse = Analyser
tactics-rated = Problème { $id }, coté { $rating }
tactics-rated-about = Problème { $id }, coté environ { $rating }
tactics-unrated = Tu l’as déjà essayé : ton classement ne change pas.
tactics-rating = Ton classement
tactics-provisional = Il faut quelques problèmes de plus pour en être sûr.
tactics-was-solved = Problème { $id }, résolu
tactics-was-failed = Problème { $id }, non résolu
tactics-theme = Thème
tactics-themes = Thèmes des problèmes
tactics-any-theme = Tous les thèmes
tactics-level = Difficulté
tactics-level-name =
    { $level ->
        [easiest] Très facile
        [easier] Plus facile
        [harder] Plus difficile
        [hardest] Très difficile
       *[normal] Normale
    }
tactics-sources = Quels problèmes
tactics-source =
    { $source ->
        [shipped] De Ferz
        [made] De tes fichiers
        [imported] Importés
       *[all] Tous
    }
tactics-group =
    { $group ->
        [motif] Motifs
        [mate] Mats
        [phase] Phases
        [length] Longueur
        [goal] Objectifs
       *[origin] Parties
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
tactics-solved-of = Résolus : { $solved } sur { $attempted }
tactics-no-such = Ce problème n’existe pas.
tactics-none = Il n’y a pas encore de problème de ce genre.
tactics-add = Plus de problèmes
tactics-add-about = Ferz trouve des problèmes dans tout fichier PGN de parties, et lit ceux de lichess dans un fichier CSV.
tactics-choose-file = Choisir un fichier
tactics-stop = Arrêter
tactics-solve-them = Les résoudre
tactics-searched = Parties examinées : { $games }
tactics-added = Nouveaux problèmes : { $added }. Déjà présents : { $known }. Illisibles : { $bad }.
tactics-bad-line = La ligne { $line } n’est pas un problème avec une position et des coups légaux.
tactics-wrong-file = Ce fichier ne contient ni parties en PGN ni problèmes en CSV.
tactics-too-large = Ce fichier est trop gros pour le navigateur. Utilise "ferz puzzles import" ou "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Pion avancé
theme-attackingF2F7 = Attaque sur f2 ou f7
theme-attraction = Attraction
theme-capturingDefender = Élimination du défenseur
theme-castling = Roque
theme-clearance = Dégagement
theme-collinearMove = Coup sur la même ligne
theme-defensiveMove = Coup défensif
theme-deflection = Déviation
theme-discoveredAttack = Attaque à la découverte
theme-discoveredCheck = Échec à la découverte
theme-doubleCheck = Échec double
theme-enPassant = Prise en passant
theme-exposedKing = Roi exposé
theme-fork = Fourchette
theme-hangingPiece = Pièce en prise
theme-interference = Interception
theme-intermezzo = Coup intermédiaire
theme-kingsideAttack = Attaque à l’aile roi
theme-pin = Clouage
theme-promotion = Promotion
theme-queensideAttack = Attaque à l’aile dame
theme-quietMove = Coup tranquille
theme-sacrifice = Sacrifice
theme-skewer = Enfilade
theme-trappedPiece = Pièce enfermée
theme-underPromotion = Sous-promotion
theme-xRayAttack = Rayons X
theme-zugzwang = Zugzwang
theme-mate = Échec et mat
theme-mateIn1 = Mat en 1
theme-mateIn2 = Mat en 2
theme-mateIn3 = Mat en 3
theme-mateIn4 = Mat en 4
theme-mateIn5 = Mat en 5 ou plus
theme-anastasiaMate = Mat d’Anastasie
theme-arabianMate = Mat des Arabes
theme-backRankMate = Mat du couloir
theme-balestraMate = Mat de l’arbalète
theme-blindSwineMate = Mat des cochons aveugles
theme-bodenMate = Mat de Boden
theme-cornerMate = Mat dans le coin
theme-doubleBishopMate = Mat des deux fous
theme-dovetailMate = Mat de Cozio
theme-epauletteMate = Mat des épaulettes
theme-hookMate = Mat du hameçon
theme-killBoxMate = Mat de la boîte
theme-morphysMate = Mat de Morphy
theme-operaMate = Mat de l’Opéra
theme-pillsburysMate = Mat de Pillsbury
theme-smotheredMate = Mat à l’étouffée
theme-swallowstailMate = Mat du guéridon
theme-triangleMate = Mat du triangle
theme-vukovicMate = Mat de Vuković
theme-opening = Ouverture
theme-middlegame = Milieu de partie
theme-endgame = Finale
theme-pawnEndgame = Finale de pions
theme-knightEndgame = Finale de cavaliers
theme-bishopEndgame = Finale de fous
theme-rookEndgame = Finale de tours
theme-queenEndgame = Finale de dames
theme-queenRookEndgame = Finale de dame et tour
theme-oneMove = Un coup
theme-short = Deux coups
theme-long = Trois coups
theme-veryLong = Quatre coups ou plus
theme-equality = Égalité
theme-advantage = Avantage
theme-crushing = Avantage écrasant
theme-master = Partie d’un maître
theme-masterVsMaster = Maître contre maître
theme-superGM = L’élite mondiale
`,"../../../locale/messages/fr/reasons.ftl":`### Pourquoi un coup est bon ou mauvais.

## Morceaux de phrases

reason-piece = { WORD($piece, form: "the") } en { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } et { $second }
reason-plain = { $head }.
reason-detail = { $head }\xA0: { $detail }.
reason-line = { $head }\xA0: { $line }.
reason-starting = { $head }, en commençant par { $line }.
reason-stance =
    { $stance ->
       *[allows] Permet
        [misses] Manque
        [finds] Trouve
    } { $what }

## Évaluations

reason-level = la position est égale ({ $score })
reason-lead =
    { WORD($side, form: "the") } { $degree ->
       *[slight] ont un léger avantage
        [clear] ont un net avantage
        [winning] sont gagnants
    } ({ $score })
reason-forced-mate = { WORD($side, form: "the") } ont un mat forcé
reason-with = Avec { $line }, { $standing }.
reason-now = Maintenant, { $standing }.
reason-best = Le meilleur coup était { $line }.

## Mats et nulles

reason-mate = un mat en { $count }
reason-back-rank-mate = un mat du couloir en { $count }
reason-draw =
    Permet une nulle par { $rule ->
        [stalemate] pat
        [repetition] répétition
        [fifty] la règle des cinquante coups
       *[dead] position morte
    }
reason-stalemate = Pat\xA0: { WORD($side, form: "the") } ne sont pas en échec et n’ont aucun coup légal.

## Tactique

reason-motif =
    { $tactic ->
        [fork] une fourchette
        [pin] un clouage
        [skewer] une enfilade
        [discovered_attack] une attaque à la découverte
        [double_check] un échec double
        [removed_defender] l’élimination d’un défenseur
       *[promotion] une promotion
    }
reason-trap =
    { $stance ->
       *[allows] Laisse enfermer une pièce
        [misses] Manque un moyen d’enfermer une pièce
        [finds] Trouve un moyen d’enfermer une pièce
    }
reason-material =
    { $stance ->
       *[allows] Perd du matériel
        [misses] Manque un gain de matériel
        [finds] Trouve un gain de matériel
    }
reason-fork = après { $line }, { $attacker } attaque { $targets }
reason-pin = après { $line }, { $pinned } subit un clouage, car { $behind } se trouve derrière
reason-pinned-guard = après { $line }, { $pinned } ne peut pas prendre en { $square }, car { $behind } se trouve derrière
reason-skewer = après { $line }, { $attacker } attaque { $front }, et { $behind } se trouve derrière
reason-discovery = après { $line }, { $attacker } a la voie libre vers { $target }
reason-double-check = après { $line }, { $checkers } font échec en même temps
reason-trapped = après { $line }, { $piece } est en prise et n’a aucune case sûre
reason-takes-guard = { $line } prend une pièce qui défend { $guarded }
reason-threatens = { $line } menace { $mate }
reason-attacks = { $line } attaque { $targets }
reason-attacks-shield = { $line } attaque { $front }, et { $behind } se trouve derrière
reason-deflects = { $line } dévie { $guard }, qui défendait { $guarded }
reason-free =
    { $stance ->
       *[misses] Ne voit pas
        [finds] Voit
    } que { $piece } est sans défense.
reason-takeable =
    { $stance ->
       *[misses] Ne voit pas
        [finds] Voit
    } qu’on peut prendre { $piece } avec profit.
reason-hangs = Met { $piece } en prise, sans aucune défense.
reason-undefended = Laisse { $piece } sans défense.
reason-cheaper = Laisse { $attacker } prendre { $piece }.
reason-outnumbered = Laisse { $piece } sans assez de défenseurs.
reason-bad-trade = Un mauvais échange en { $square }.
reason-no-recapture = Ne reprend pas\xA0: { $line } capture { $piece }.

## Ce qui est gagné

reason-one =
    { $piece ->
        [queen] la dame
       *[other] { WORD($piece, form: "a") }
    }
reason-several =
    { $count ->
        [2] deux
        [3] trois
       *[other] { $count }
    } { WORD($piece, form: "plural") }
reason-for = { $won } contre { $given }
reason-some-material = du matériel
reason-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] gagneraient
       *[does] gagnent
    } { $won } par { $line }.
reason-promotes =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient
       *[does] mènent
    } un pion à promotion par { $line }.
reason-promotes-for =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient
       *[does] mènent
    } un pion à promotion, en cédant { $given }, par { $line }.
reason-promotes-and-wins =
    { CAPITAL(WORD($side, form: "the")) } { $mood ->
        [would] mèneraient un pion à promotion et gagneraient
       *[does] mènent un pion à promotion et gagnent
    } { $won } par { $line }.
reason-counting = Cela compte ce qui vient d’être pris.
reason-anyway = { CAPITAL(WORD($side, form: "the")) } l’obtiennent aussi après { $line }, mais gagnent moins au total.

## Erreurs tranquilles

reason-threat = Néglige la menace { $line }.
reason-better-plan = Manque un plan plus fort
reason-king-attack = Permet une attaque sur le roi
reason-is-besieged = après { $line }, { $count } pièces, dont la dame, visent les cases qui entourent { $piece }
reason-weak-king = Affaiblit le roi
reason-is-bare = après { $line }, { $piece } n’a aucun pion près de lui sur la colonne { $file }
reason-checks = Expose le roi aux échecs
reason-no-castling = Perd le droit de roquer
reason-passed-pawn = Permet un pion passé
reason-is-passed = après { $line }, aucun pion ne peut arrêter { $piece }
reason-runner = Laisse filer un pion passé
reason-is-far =
    après { $line }, { $piece } est à { $count ->
        [one] un pas
       *[other] { $count } pas
    } de la promotion
reason-weak-pawn = Affaiblit les pions
reason-is-doubled = après { $line }, { $piece } est doublé
reason-is-isolated = après { $line }, { $piece } est isolé
reason-into-pin = Permet un clouage
reason-passive = Laisse une pièce passive
reason-is-shut-in = après { $line }, { $piece } a tout au plus une case sûre où aller
reason-tempo = Laisse chasser une pièce
reason-invasion = Laisse entrer l’adversaire
reason-has-entered = après { $line }, { $piece } se trouve dans le camp adverse
reason-outpost = Cède une case forte
reason-is-outpost = après { $line }, aucun pion ne peut chasser { $piece }
reason-bishop-pair = Cède la paire de fous
reason-has-pair = après { $line }, seuls { WORD($side, form: "the") } ont deux fous
reason-pawn-ending = Entre dans une finale de pions
reason-queen-trade = Permet l’échange des dames

## Éloges

reason-sacrifice = Sacrifie { $piece }\xA0: après { $line }, { $standing }.
reason-mating-sacrifice = Sacrifie { $piece }, et accepter permet le mat\xA0: { $line }.
reason-only-move = Le seul bon coup\xA0: après le meilleur des autres, { $line }, { $standing }.
`,"../../../locale/messages/fr/repertoire.ftl":`### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Ton répertoire avec les Blancs
repertoire-title-black = Ton répertoire avec les Noirs
repertoire-side = Ton camp
repertoire-positions =
    { $count ->
        [one] { $count } position
       *[other] { $count } positions
    }
repertoire-practise = Réviser
repertoire-analyse = Analyser
repertoire-start = Début
repertoire-usual-start = Vers la position initiale
repertoire-views = Affichage
repertoire-tab-moves = Coups
repertoire-tab-chapters = Chapitres
repertoire-tab-gaps = Lacunes
repertoire-tab-games = Parties
repertoire-tab-engine = Moteur
repertoire-empty = Joue tes ouvertures sur l’échiquier et ajoute-les, ou importe un fichier PGN ou une étude lichess. Tu peux le déposer sur cette page.
repertoire-own-moves = Ton coup
repertoire-reply-moves = Réponses prévues
repertoire-own-none = Aucun pour l’instant. Joues-en un et ajoute-le.
repertoire-reply-none = Aucune pour l’instant.
repertoire-others = Aussi joué dans les parties enregistrées
repertoire-transposes = Transpose dans tes lignes.
repertoire-warning = Gardé comme mise en garde, sans être révisé.
repertoire-add =
    { $count ->
        [one] Ajouter { $count } coup
       *[other] Ajouter { $count } coups
    }
repertoire-add-none = Ajouter la ligne
repertoire-comment = Commentaire
repertoire-save = Enregistrer
repertoire-delete = Supprimer { $name }
repertoire-deleted = Supprimé : { $name }.
repertoire-rename = Renommer { $name }
repertoire-read = Ouvrir { $name } sur l’échiquier d’analyse
repertoire-new-chapter = Nouveau chapitre avec cette ligne
repertoire-chapter-name = Nom du chapitre
repertoire-unnamed = Chapitre sans nom
repertoire-more = Afficher plus
repertoire-import-added =
    { $count ->
        [one] { $count } chapitre importé.
       *[other] { $count } chapitres importés.
    }
repertoire-import-extended =
    { $count ->
        [one] { $count } chapitre complété.
       *[other] { $count } chapitres complétés.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } chapitre était déjà là.
       *[other] { $count } chapitres étaient déjà là.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } chapitre a été écarté.
       *[other] { $count } chapitres ont été écartés.
    }
repertoire-changed = Ton répertoire a changé ailleurs, et l’affiche maintenant. Regarde, puis réessaie.
repertoire-full = Rien n’a été ajouté, car un répertoire a des limites. Chapitres : { $chapters }. Coups : { $moves }. Un fichier de parties entières va dans Parties.
repertoire-unreadable = Un chapitre est abîmé ou trop grand, donc rien n’a été changé.

## Beside the stored games and the engine

repertoire-source = Parties à compter
repertoire-own-games = Tes parties
repertoire-gaps-about = Les coups les plus courants auxquels tu n’as pas de réponse.
repertoire-gaps-none = Aucune partie enregistrée n’a de coup qui manque à tes lignes.
repertoire-sample = Seules les dernières parties ajoutées comptent : { $count }.
repertoire-share = { $share } à ce stade
repertoire-player = Ton nom dans les parties
repertoire-games-none = Aucune de tes parties avec cette couleur ne passe par ton répertoire. Écris ton nom ci-dessus, ou récupère tes parties :
repertoire-by-player = tu as dévié
repertoire-by-opponent = l’adversaire a dévié
repertoire-by-end = suivies jusqu’au bout
repertoire-left-player = Tu as joué { $move } au lieu de { $expected }
repertoire-left-opponent = Ton adversaire a joué { $move } au lieu de { $expected }
repertoire-left-end = Ta ligne s’arrêtait avant { $move }
repertoire-never-left = La partie s’est finie dans tes lignes
repertoire-newer = Plus récentes
repertoire-older = Plus anciennes
repertoire-checked = Coups vérifiés : { $checked } sur { $moves }
repertoire-check = Vérifier avec le moteur
repertoire-stop = Arrêter
repertoire-sound = Le moteur ne critique aucun des coups vérifiés.
repertoire-fault = { $score } après { $refutation }. { $best } est meilleur ({ $bestScore }).

## Preparing for an opponent

prepare-title = Se préparer contre un adversaire
prepare-about = D’après ses parties enregistrées : ce qu’il joue, où il se trompe et où cela croise ton répertoire. Importe d’abord ses parties dans Parties.
prepare-name = Nom de l’adversaire
prepare-side = Ton adversaire aura
prepare-all-games = Toutes les parties enregistrées
prepare-since = Depuis l’année (facultatif)
prepare-go = Préparer
prepare-change = Changer
prepare-none-white = « { $name } » n’a les Blancs dans aucune de ces parties.
prepare-none-black = « { $name } » n’a les Noirs dans aucune de ces parties.
prepare-as-white = { $name } avec les Blancs
prepare-as-black = { $name } avec les Noirs
prepare-score = marque { $share }
prepare-theirs = Ce que ton adversaire joue ici
prepare-against = Ce qu’on lui a joué ici
prepare-no-moves = Aucune de ses parties ne continue d’ici dans les vingt premiers coups.
prepare-kept = Dans ton répertoire
prepare-findings = Constats
prepare-openings = Comment il ouvre
prepare-lines = Lignes principales
prepare-weaknesses = Où il marque peu
prepare-weaknesses-about = Nettement sous son score habituel, en cinq parties ou plus. Le hasard y a sa part.
prepare-novelties = Où il quitte la théorie
prepare-novelties-about = La théorie, ce sont les ouvertures nommées et toute position de trois autres parties enregistrées.
prepare-faults = Habitudes que le moteur critique
prepare-uncovered = Ce qui manque à ton répertoire
prepare-surprises = Tes coups qu’il n’a pas rencontrés
prepare-no-repertoire = Crée un répertoire pour voir où il croise ses parties.

## The tree that grows under a position

tree-none = Fais pousser un arbre sous cette position : Ferz prolonge les lignes qui comptent le plus et garde tout ce qu’il trouve. Il continue si tu fermes cet onglet.
tree-not-here = L’arbre n’a pas encore de coup ici.
tree-grow = Pousser
tree-time = Durée
tree-effort = Effort par position
tree-quick = Rapide
tree-normal = Normal
tree-deep = Profond
tree-growing = Il pousse : +{ $count }, encore { $time }.
tree-root = Aller à sa racine
tree-positions =
    { $count ->
        [one] { $count } position analysée
       *[other] { $count } positions analysées
    }
tree-preferred = Privilégier { $move }
tree-ignored = Ignorer { $move }
tree-add-line = Ajouter cette ligne à l’arbre
`,"../../../locale/messages/fr/review.ftl":`### Une partie analysée, ses problèmes et les rapports hors ligne.

review-working = Bilan de la partie en cours…
review-stopped = Le bilan a été interrompu.
review-nothing = Il n’y a pas encore de partie à examiner.
review-no-moves = Cette partie n’a aucun coup.
review-help = Avance avec les flèches, ou choisis un coup ou un point du graphique.
review-side = { WORD($side) }
review-percent = { $number }\xA0%
review-accuracy = précision
review-graph = Les chances de gain des Blancs au fil de la partie
review-phase =
    { $phase ->
        [opening] Ouverture
        [middlegame] Milieu de partie
       *[endgame] Finale
    }
review-remarks = Le verdict
review-count-brilliant =
    { $count } { $count ->
        [one] coup brillant
       *[other] coups brillants
    }
review-count-great =
    { $count } { $count ->
        [one] très bon coup
       *[other] très bons coups
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] imprécision
       *[other] imprécisions
    }
review-count-mistake =
    { $count } { $count ->
        [one] erreur
       *[other] erreurs
    }
review-count-blunder =
    { $count } { $count ->
        [one] gaffe
       *[other] gaffes
    }
review-is-book = { $move } est un coup théorique
review-is-forced = { $move } est forcé
review-is-brilliant = { $move } est brillant
review-is-great = { $move } est un très bon coup
review-is-best = { $move } est le meilleur coup
review-is-good = { $move } est bon
review-is-inaccuracy = { $move } est une imprécision
review-is-mistake = { $move } est une erreur
review-is-blunder = { $move } est une gaffe
review-was-best = Le meilleur coup était { $move } ({ $score }).
review-cost =
    { $move } coûte { $count } { $count ->
        [one] point
       *[other] points
    } de chances de gain.
review-line-why = Pourquoi
review-line-better = Mieux
review-next-fault = Faute suivante
review-practise = Problèmes\xA0: { WORD($side) }
review-analyse = Analyser
review-download = Télécharger

## Problèmes

puzzle-title = Apprends de tes erreurs
puzzle-working = Création des problèmes…
puzzle-none = Cette partie ne donne aucun problème\xA0: à aucune des erreurs un meilleur coup ne l’aurait nettement gagnée ou sauvée.
puzzle-back = Retour au bilan
puzzle-goal-win = { CAPITAL(WORD($side, form: "the")) } jouent et gagnent
puzzle-goal-save = { CAPITAL(WORD($side, form: "the")) } jouent et sauvent la partie
puzzle-task = La partie a continué par { $move } – trouve un meilleur coup.
puzzle-best = { $move } est le meilleur coup
puzzle-as-good = { $move } est bon aussi
puzzle-wrong = Ce n’est pas { $move }. Réessaie.
puzzle-same = { $move } est le coup de la partie. Réessaie.
puzzle-illegal = Ce coup n’est pas légal ici, ou il est ambigu.
puzzle-hint = Indice
puzzle-hint-given = Joue la pièce en { $square }.
puzzle-solution = Solution
puzzle-next = Suivant
puzzle-game = Voir dans la partie
puzzle-game-against = Voir dans la partie contre { $name }
puzzle-number = Problème { $number } sur { $total }
puzzle-solved =
    { $count } { $count ->
        [one] résolu
       *[other] résolus
    }
puzzle-all-solved = tous résolus\xA0!
puzzle-outcome =
    Problème { $number }\xA0: { $outcome ->
        [solved] résolu
        [helped] résolu avec de l’aide
        [shown] solution vue
        [tried] commencé
       *[new] nouveau
    }

## Rapports

report-credit = Bilan de { $engine }. L’échiquier est chessground, avec les pièces de Colin M. L. Burnett, sous GPL.
report-all-games = Toutes les parties
report-games = Parties examinées
report-habits-of = Habitudes et problèmes de { $name }
report-game = Partie
report-game-count = Parties
report-players = Blancs et Noirs
report-result = Résultat
report-accuracy = Précision
report-faults =
    { $fault ->
        [inaccuracy] Imprécisions
        [mistake] Erreurs
       *[blunder] Gaffes
    }
report-course = Déroulement
report-opening = Ouverture
report-record =
    { $games } { $games ->
        [one] partie
       *[other] parties
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = précision moyenne { $accuracy }
report-costliest = Ce sont les plus coûteux sur { $total }.
report-error-means = On compte ici les erreurs et les gaffes.
report-by-cause = Par cause
report-by-phase = Par phase
report-by-clock = Par temps restant
report-by-opening = Par ouverture
report-allowed = Permis
report-missed = Manqués
report-moves = Coups
report-errors = Erreurs
report-rate = En 100 coups
report-tactic =
    { $tactic ->
        [hanging_piece] Pièce en prise
        [hanging_pawn] Pion en prise
        [bad_trade] Mauvais échange
        [fork] Fourchette
        [pin] Clouage
        [skewer] Enfilade
        [discovered_attack] Attaque à la découverte
        [double_check] Échec double
        [trapped_piece] Pièce enfermée
        [removed_defender] Élimination du défenseur
        [back_rank_mate] Mat du couloir
        [mate] Mat
        [promotion] Promotion
        [stalemate] Pat
       *[material] Autre gain de matériel
    }
report-flaw =
    { $flaw ->
        [threat] Menace négligée
        [king_safety] Sécurité du roi
        [passed_pawn] Pion passé
        [weak_pawn] Pion faible
        [passive_piece] Pièce passive
        [active_piece] Case forte
       *[exchange] Échange à éviter
    }
report-unexplained = Aucune cause trouvée
report-time-left =
    { $range ->
        [0] Moins de 10 secondes
        [1] 10 à 30 secondes
        [2] 30 à 60 secondes
        [3] 1 à 3 minutes
        [4] 3 à 10 minutes
       *[5] 10 minutes ou plus
    }
report-opening-as = { $opening }, avec { WORD($side, form: "the") }
report-no-opening = Ouverture sans nom
`,"../../../locale/messages/fr/rules.ftl":`### The rules of the variants.

rules-play = Jouer\xA0: { WORD($variant) }
rules-link = Règles
rules-chess960-summary = La première rangée est mélangée.
rules-chess960-1 = Les pièces derrière les pions partent dans l’un des 960 ordres possibles, le même pour les deux camps.
rules-chess960-2 = Pour roquer, pose le roi sur sa tour. Ils arrivent sur les mêmes cases qu’aux échecs.
rules-chess960-3 = Tout le reste est comme aux échecs.
rules-antichess-summary = Perds toutes tes pièces pour gagner.
rules-antichess-1 = Tu gagnes quand tu n’as plus de pièce, ou plus de coup.
rules-antichess-2 = Si tu peux prendre, tu dois le faire. Entre plusieurs prises, tu choisis.
rules-antichess-3 = Le roi est une pièce ordinaire\xA0: il n’y a ni échec ni roque, et un pion peut devenir roi.
rules-antichess-4 = Trois fois la même position, ou cinquante coups sans prise ni coup de pion, font partie nulle. De même s’il ne reste que des fous qui ne peuvent jamais se rencontrer.
rules-chaturanga-summary = L’ancêtre des échecs, avec des éléphants.
rules-chaturanga-1 = On gagne en matant, ou en laissant l’adversaire sans coup. Un roi resté seul continue de jouer.
rules-chaturanga-2 = Le roi, les tours et les cavaliers se déplacent comme aux échecs. Il n’y a pas de roque.
rules-chaturanga-3 = Trois fois la même position, ou soixante-dix coups sans prise ni coup de pion, font partie nulle.
rules-chaturanga-queen = Le ferz, noté Q, se déplace d’une case en diagonale.
rules-chaturanga-bishop = L’éléphant, noté B, saute exactement deux cases en diagonale, par-dessus n’importe quelle pièce.
rules-chaturanga-pawn = Un pion n’avance jamais de deux cases, et devient un ferz sur la dernière rangée.
rules-raumschach-summary = Les échecs en trois dimensions.
rules-raumschach-1 = Les cinq plateaux sont les niveaux d’un cube, de A en bas à E en haut. Une case se nomme par son niveau, sa colonne et sa rangée, comme Cc3, et un coup par ses deux cases.
rules-raumschach-2 = Le mat gagne. Il n’y a ni roque, ni double pas, ni prise en passant.
rules-raumschach-3 = Le pat, deux rois seuls, trois fois la même position et cinquante coups sans prise ni coup de pion font partie nulle.
rules-raumschach-rook = Une tour change soit de niveau, soit de colonne, soit de rangée\xA0: elle passe par les faces de sa case.
rules-raumschach-bishop = Un fou en change deux à la fois, d’autant\xA0: il passe par les arêtes.
rules-raumschach-unicorn = Une licorne change les trois à la fois, d’autant\xA0: elle passe par les sommets.
rules-raumschach-queen = La dame se déplace comme chacune de ces trois pièces, et le roi d’un pas dans les mêmes directions.
rules-raumschach-knight = Un cavalier saute de deux cases selon un axe et d’une selon un autre.
rules-raumschach-pawn = Un pion avance d’une rangée, ou d’un niveau vers l’adversaire. Depuis Cc3, un pion blanc prend en Cb4, Cd4, Db3, Dd3 et Dc4. Il est promu sur la rangée de départ du roi adverse, en toute pièce sauf un roi.
`,"../../../locale/messages/fr/shell.ftl":`### What surrounds every page, and the board.

shell-play = Jouer
shell-learn = Apprendre
shell-coach = Coach
shell-coach-coach = Accueil
shell-coach-practice = Révision
shell-coach-insights = Bilan
shell-coach-puzzles = Problèmes
shell-coach-repertoire = Répertoire
shell-analysis = Analyse
shell-games = Parties
shell-new-game = Nouvelle partie
shell-you = Toi
shell-settings = Réglages
shell-language = Langue
shell-language-auto = Celle du navigateur
shell-model-written = Les traductions ont été écrites par un modèle de langage et peuvent contenir des erreurs.
shell-theme = Thème
shell-theme-auto = Celui du système
shell-theme-light = Clair
shell-theme-dark = Sombre
shell-sound = Son
shell-close = Fermer
shell-cancel = Annuler
shell-undo = Annuler
shell-back = Retour
shell-retry = Réessayer
shell-loading = Chargement…
shell-error = Ça n’a pas marché
shell-no-such-page = Cette page n’existe pas.
shell-not-sent = Ferz n’a pas pu lire cela.
shell-unexpected = La page a un défaut. Recharge-la\xA0: ton travail est enregistré.
shell-connection-lost = Reconnexion… «\xA0ferz serve\xA0» tourne-t-il encore\xA0?
shell-connection-locked = Ouvre l’adresse complète affichée par «\xA0ferz serve\xA0».

## The board

board-label = Échiquier. Les flèches changent de case\xA0; Entrée prend et pose une pièce.
board-cube-label = Cinq niveaux. Les flèches changent de case\xA0; Page précédente et Page suivante, de niveau.
board-cube-legend = A est le bas du cube, et E le haut. Pointe une case pour voir celles du dessus et du dessous.
board-level = Niveau { $level }
board-piece = { WORD($piece) } { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
}
board-promote = Promouvoir en { WORD($piece) }
board-picked-up = Pièce prise en { $square }
board-flip = Retourner l’échiquier
board-first = Début de la partie
board-previous = Coup précédent
board-next = Coup suivant
board-last = Dernier coup
board-moves = Coups
board-type-move = Saisis un coup
`,"../../../locale/messages/fr/words.ftl":`### Pièces, camps et variantes, pour WORD(). On tutoie le lecteur.

word-pawn = pion
    .the = le pion
    .a = un pion
    .your = ton pion
    .of = du pion
    .to = au pion
    .plural = pions
    .gender = masculine
word-knight = cavalier
    .the = le cavalier
    .a = un cavalier
    .your = ton cavalier
    .of = du cavalier
    .to = au cavalier
    .plural = cavaliers
    .gender = masculine
word-bishop = fou
    .the = le fou
    .a = un fou
    .your = ton fou
    .of = du fou
    .to = au fou
    .plural = fous
    .gender = masculine
word-rook = tour
    .the = la tour
    .a = une tour
    .your = ta tour
    .of = de la tour
    .to = à la tour
    .plural = tours
    .gender = feminine
word-queen = dame
    .the = la dame
    .a = une dame
    .your = ta dame
    .of = de la dame
    .to = à la dame
    .plural = dames
    .gender = feminine
word-king = roi
    .the = le roi
    .a = un roi
    .your = ton roi
    .of = du roi
    .to = au roi
    .plural = rois
    .gender = masculine
word-unicorn = licorne
    .the = la licorne
    .a = une licorne
    .your = ta licorne
    .of = de la licorne
    .to = à la licorne
    .plural = licornes
    .gender = feminine
word-elephant = éléphant
    .the = l’éléphant
    .a = un éléphant
    .your = ton éléphant
    .of = de l’éléphant
    .to = à l’éléphant
    .plural = éléphants
    .gender = masculine
word-ferz = fers
    .the = le fers
    .a = un fers
    .your = ton fers
    .of = du fers
    .to = au fers
    .plural = fers
    .gender = masculine
word-white = Blancs
    .the = les Blancs
    .of = des Blancs
    .to = aux Blancs
    .masculine = blanc
    .feminine = blanche
word-black = Noirs
    .the = les Noirs
    .of = des Noirs
    .to = aux Noirs
    .masculine = noir
    .feminine = noire

word-chess = Échecs
word-chess960 = Chess960
word-antichess = Qui perd gagne
word-chaturanga = Chaturanga
word-raumschach = Raumschach

piece-on-square = { CAPITAL(WORD($piece, form: "the")) } en { $square }
`,"../../../locale/messages/ru/analysis.ftl":`analysis-untitled = Доска без названия
analysis-empty = Двигай фигуры или вставь FEN либо PGN.
analysis-boards = Доски
analysis-new = Новая
analysis-new-board = Новая доска
analysis-open = Открыть
analysis-save = Сохранить
analysis-edit = Редактор
analysis-play = Играть отсюда
analysis-done = Готово
analysis-redo = Повторить
analysis-notes = Заметки
analysis-comment = Комментировать
analysis-comment-on = Комментарий к { $move }
analysis-comment-before = Комментарий перед { $move }
analysis-comment-start = Комментарий к начальной позиции
analysis-promote = Повысить вариант
analysis-main-line = Главным
analysis-make-main-line = Сделать главным вариантом
analysis-delete = Удалить
analysis-delete-from-here = Удалить с этого хода
analysis-deleted =
    { $count ->
        [one] Удалён { $count } ход.
        [few] Удалено { $count } хода.
       *[many] Удалено { $count } ходов.
    }
analysis-previous-kept = Прежний анализ остался в разделе «Доски».
analysis-changed = Эту доску изменили в другом месте, и теперь она обновлена. Посмотри и попробуй ещё раз.
analysis-played = Эта партия останется такой, какой была сыграна. Её ходы можно изменить в копии.
analysis-twin = Точно такая же партия уже сохранена.
analysis-too-large = Столько в партию не поместится, поэтому ничего не изменилось.
analysis-full = На доске помещается не больше { $most } ходов вместе с вариантами.
analysis-unkept = Эта доска сохранится только до остановки Ferz, поэтому скачай всё нужное. { $why }
analysis-no-board = Такой доски нет. Если её удалили, поищи в разделе «Доски».
analysis-no-boards = Здесь хранятся все доски, с которыми ты работаешь.
analysis-find-board = Найти доску
analysis-board-open = Открыта
analysis-board-stored = В твоих партиях
analysis-board-deleted = Доска удалена.
analysis-open-title = Открыть позицию или партию
analysis-paste = Вставь FEN или PGN
analysis-choose-file = Выбрать файл…
analysis-which-game = Какую партию открыть?
analysis-first-games = Показаны первые { $shown } из { $total }. Чтобы увидеть все, импортируй файл в разделе «Партии».
analysis-save-title = Сохранить или поделиться
analysis-kept-as-board = Каждое изменение сохраняется в разделе «Доски». Если добавить анализ к партиям, он появится в поиске и в базе дебютов.
analysis-kept-as-game = Это одна из твоих партий. Каждое изменение сохраняется в ней.
analysis-store = Добавить к моим партиям
analysis-make-copy = Создать копию
analysis-copy-fen = Копировать FEN
analysis-copy-pgn = Копировать PGN
analysis-download = Скачать
analysis-details = Название и сведения

## Tags

tag-event = Название или турнир
tag-white = Белые
tag-black = Чёрные
tag-whiteelo = Рейтинг белых
tag-blackelo = Рейтинг чёрных
tag-date = Дата
tag-site = Место
tag-round = Тур
tag-result = Результат
tag-no-result = Нет
tag-too-long = В названии может быть не больше { $most } знаков.
tag-bad-date = Пиши дату, начиная с года, например 2024.12.31. Можно указать только год.
tag-bad-rating = Рейтинг — это целое число, например 1500.
tag-result-forced = Партия закончилась на доске, и это определяет её результат.

## The engine and the explorer

engine-switch = Движок
engine-threat = Угроза
engine-lines = Варианты
engine-line-count =
    { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    }
engine-every-move = Все ходы
engine-thinking = Думает…
engine-over = Партия окончена.
engine-depth = Глубина { $depth }
engine-speed = { $millions } млн позиций/с
engine-remembered = из памяти
engine-deeper = Глубже
engine-threat-is-check = При шахе угроза — сам шах.
engine-not-kept = эти варианты не удаётся сохранить
explorer-title = Дебюты
explorer-none = Ни одна из твоих партий не продолжается из этой позиции.
explorer-list = Показать эти партии
explorer-results = Побед белых: { $white }. Ничьих: { $draws }. Побед чёрных: { $black }.

## Glyphs, by their numbers in PGN

glyph-1 = Хороший ход
glyph-2 = Ошибка
glyph-3 = Блестящий ход
glyph-4 = Грубая ошибка
glyph-5 = Интересный ход
glyph-6 = Сомнительный ход
glyph-7 = Единственный ход
glyph-22 = Цугцванг
glyph-10 = Равная позиция
glyph-13 = Неясная позиция
glyph-14 = У белых немного лучше
glyph-15 = У чёрных немного лучше
glyph-16 = У белых лучше
glyph-17 = У чёрных лучше
glyph-18 = У белых выиграно
glyph-19 = У чёрных выиграно
glyph-146 = Новинка
glyph-32 = Перевес в развитии
glyph-36 = Инициатива
glyph-40 = Атака
glyph-132 = Контригра
glyph-138 = Цейтнот
glyph-44 = С компенсацией
glyph-140 = С идеей

## The drawer, and drawing

drawer-title = Что известно об этой позиции
drawer-explorer = Партии
drawer-people = Люди
drawer-tree = Дерево
draw-switch = Рисовать стрелки и кружки
draw-help = Проведи или выбери два поля, чтобы нарисовать стрелку. Одно поле дважды даст кружок.
draw-board = Доска для рисования. Клавиши со стрелками выбирают поле; Enter начинает и заканчивает стрелку.
draw-green = Зелёный
draw-red = Красный
draw-blue = Синий
draw-yellow = Жёлтый
draw-clear = Стереть
draw-begun = Рисуем от { $square }
draw-arrow = Стрелка с { $from } на { $to }
draw-circle = Кружок на { $square }
draw-erased = Стёрто
`,"../../../locale/messages/ru/coach.ftl":`### Предупреждения тренера.

coach-loses-by-force = Это форсированно проигрывает, начиная с { $line }.
coach-had-win = У тебя был форсированный выигрыш. Посмотри ещё раз!
coach-had-mate-at-once = Можно было поставить мат. Посмотри ещё раз!
coach-had-mate = У тебя был { reason-mate }.
coach-allows-mate-at-once = Это сразу допускает мат: { $line }.
coach-allows-mate = Это допускает { reason-mate }, начиная с { $line }.
coach-can-be-taken = { CAPITAL(WORD($attacker)) } с { $from } может взять { WORD($piece, form: "your-acc") } на { $square }.
coach-had-material = Здесь можно было выиграть материал.
coach-had-better = Был ход намного лучше.
`,"../../../locale/messages/ru/course.ftl":`## Sections

lesson-section-tactics = Тактика
lesson-section-patterns = Типовые маты
lesson-section-opening = Дебют
lesson-section-pawn-endings = Король и пешка
lesson-section-rook-endings = Ладейные окончания

## Tactics

lesson-forks = Вилки
lesson-forks-summary = Напади сразу на две фигуры
lesson-forks-1 = Вилка — это нападение одной фигуры сразу на две. Чёрные спасут только одну. Напади на короля и ладью, а потом возьми ладью.
lesson-forks-2 = Вилку может сделать даже пешка. Напади пешкой на две фигуры и выиграй одну из них.
lesson-forks-3 = Найди незащищённую фигуру. Напади на неё ферзём и тем же ходом объяви шах.
lesson-forks-4 = Если вилки ещё нет, подготовь её. Отдай ферзя, чтобы завлечь короля, а конь отыграет больше.
lesson-pins = Связки
lesson-pins-summary = Фигура, которой не убежать
lesson-pins-1 = Фигура, которая закрывает короля от удара, связана: ей нельзя уйти с линии. Свяжи ладью, а потом возьми её.
lesson-pins-2 = Ферзь и король стоят на одной линии. Свяжи ферзя защищённой фигурой и выиграй его.
lesson-pins-3 = Ладья связана, но её защищает пешка. Не спеши: напади на неё ещё раз, чем-нибудь подешевле, и выиграй её.
lesson-skewers = Сквозные удары
lesson-skewers-summary = Выиграй фигуру позади
lesson-skewers-1 = Сквозной удар — это связка наоборот: король стоит впереди и должен отойти. Объяви шах и возьми то, что стояло за ним.
lesson-skewers-2 = Слон наносит сквозной удар по диагонали. Найди ту, на которой стоят и король, и ладья.
lesson-discoveries = Вскрытое нападение
lesson-discoveries-summary = Один ход, два нападающих
lesson-discoveries-1 = Когда твой конь уйдёт, ладья за ним объявит шах. Прыгни так, чтобы напасть на ферзя, и выиграй его.
lesson-discoveries-2 = Твой слон стоит между твоей ладьёй и ферзём. Уведи его с шахом, даже если слона придётся отдать.
lesson-discoveries-3 = При двойном шахе на короля нападают сразу две фигуры, и спасти может только ход королём. Поставь мат в один ход.

## Mating patterns

lesson-back-rank = Последняя горизонталь
lesson-back-rank-summary = Заперт своими же пешками
lesson-back-rank-1 = Последнюю горизонталь чёрных сторожит одна ладья, а у тебя их две. Поставь мат в два хода.
lesson-back-rank-2 = Мат дороже любой фигуры, даже ферзя. Поставь мат в два хода.
lesson-back-rank-3 = У этого короля есть выход. Сначала загони его в угол. Поставь мат в три хода.
lesson-ladder = Лесенка
lesson-ladder-summary = Она работает и вбок
lesson-ladder-1 = Лесенкой можно гнать к любому краю. Не трогай ладью, которая отрезает короля, а шах объяви другой. Поставь мат в два хода.
lesson-ladder-2 = По лесенке ходят и ферзь с ладьёй. Объявляй шахи по очереди и поставь мат в три хода.
lesson-smothered-mate = Спёртый мат
lesson-smothered-mate-summary = Хватит одного коня
lesson-smothered-mate-1 = Заставь чёрных занять последнее свободное поле рядом с королём, а остальное сделает конь. Поставь мат в два хода.
lesson-smothered-mate-2 = Теперь на ход раньше. Начни с двойного шаха и поставь мат в три хода.
lesson-named-mates = Маты с именами
lesson-named-mates-summary = Запомни три картинки
lesson-named-mates-1 = Арабский мат: в углу конь защищает ладью и отнимает последнее свободное поле. Поставь мат в один ход.
lesson-named-mates-2 = Оперный мат: слон защищает ладью и отнимает поле перед королём. Поставь мат в один ход.
lesson-named-mates-3 = Эполетный мат: по бокам короля стоят его же ладьи, и ферзю не нужна помощь. Поставь мат в один ход.
lesson-sacrifices = Знаменитые жертвы
lesson-sacrifices-summary = Открой линию к королю
lesson-sacrifices-1 = Мат Бодена ставят два слона на пересекающихся диагоналях. Открой дорогу второму. Поставь мат в два хода.
lesson-sacrifices-2 = Мат Греко: твой слон держит короля в углу. Открой вертикаль h для ферзя. Поставь мат в два хода.
lesson-sacrifices-3 = Мат Анастасии: конь запирает короля на краю, а ладья матует по вертикали h. Поставь мат в три хода.
lesson-sacrifices-4 = Мат Дамиано: твоему ферзю нужно на h7, к твоей пешке. Отдай ладью, чтобы он пришёл с шахом. Поставь мат в три хода.

## The opening

lesson-centre = Центр
lesson-centre-summary = Четыре лучших поля
lesson-centre-1 = Центр — это поля d4, e4, d5 и e5. Пешка там захватывает пространство и выпускает фигуры. Поставь туда пешку.
lesson-centre-2 = Если чёрные позволяют, поставь в центр вторую пешку.
lesson-development = Развитие
lesson-development-summary = Сначала кони и слоны
lesson-development-1 = Дома от фигур мало толку. Выведи коня или слона. Ферзь подождёт.
lesson-development-2 = Не ходи одной фигурой дважды без причины. Выведи новую.
lesson-development-3 = Рано вышедшего ферзя можно гонять. Выведи фигуру, и лучше всего с нападением на него.
lesson-king-safety = Безопасность короля
lesson-king-safety-summary = Рокируй рано и будь начеку
lesson-king-safety-1 = Центр доски скоро вскроется. Уведи оттуда короля: сделай рокировку.
lesson-king-safety-2 = Перед каждым ходом спрашивай себя, чем грозят чёрные. Здесь ферзь и слон целятся в f2. Защитись от мата и не потеряй фигуру.
lesson-king-safety-3 = Теперь разыграй весь дебют против Ferz. Выведи обоих коней и обоих слонов и рокируй, не допустив зевка.

## King and pawn

lesson-square = Квадрат пешки
lesson-square-summary = Догонит ли её король?
lesson-square-1 = Представь квадрат, сторона которого — путь пешки до последней горизонтали. Если король не может в него войти, пешку ему не догнать. Проведи свою пешку.
lesson-square-2 = Теперь догоняешь ты. Войди в квадрат чёрной пешки и поймай её, чтобы сделать ничью.
lesson-square-3 = С начального поля пешка может пойти на два поля, поэтому её квадрат меньше, чем кажется. Проведи её.
lesson-opposition = Оппозиция
lesson-opposition-summary = Заставь чужого короля уступить
lesson-opposition-1 = Когда короли стоят друг против друга через одно поле, уступает тот, чей ход. Встань перед своей пешкой напротив чёрного короля, обойди его и проведи пешку.
lesson-opposition-2 = Теперь защищайся. Отступи прямо назад, чтобы встать напротив короля, с какой бы стороны он ни пришёл. Удержи ничью.
lesson-opposition-3 = Держись перед пешкой и вставай напротив короля всякий раз, когда он идёт вперёд. Удержи ничью.
lesson-key-squares = Ключевые поля
lesson-key-squares-summary = Король идёт первым
lesson-key-squares-1 = Ключевые поля этой пешки лежат на две горизонтали впереди: d4, e4 и f4. Если король займёт одно из них, а пешка цела, ты можешь выиграть. Займи его и проведи пешку.
lesson-key-squares-2 = Здесь это b5, c5 и d5. Оставь пешку на месте и спеши королём на одно из них. Потом проведи пешку.
lesson-key-squares-3 = С крайней пешкой всё иначе: короля, который добрался до угла перед ней, оттуда не выгнать. Беги туда и удержи ничью.

## Rook endings

lesson-rook-and-pawn = Ладьи и пешки
lesson-rook-and-pawn-summary = Два приёма для победы
lesson-rook-and-pawn-1 = Построй на пятой горизонтали стену, через которую чёрному королю не пройти. Если пешка побежит одна, ладья её поймает. Выиграй её.
lesson-rook-and-pawn-2 = Твоя ладья мешает своей же пешке. Уведи её так, чтобы после взятия пешки выиграть ладью сквозным ударом.
lesson-lucena = Мост Лусены
lesson-lucena-summary = Как выиграть с лишней пешкой
lesson-lucena-1 = Чёрная ладья всё время шахует. Закройся своей ладьёй под защитой короля: это и есть мост. Потом проведи пешку.
lesson-lucena-2 = Теперь всё целиком. Отгони чёрного короля шахом, поставь ладью на четвёртую горизонталь и выходи королём к ней. Проведи пешку или выиграй ладью.
lesson-philidor = Защита Филидора
lesson-philidor-summary = Как устоять без пешки
lesson-philidor-1 = Держи короля перед пешкой, а ладью на третьей горизонтали, чтобы не пустить чёрного короля. Если туда шагнёт пешка, шахуй сзади. Продержись двенадцать ходов.
lesson-philidor-2 = Пешка продвинулась, и чёрному королю негде укрыться от шахов сзади. Уведи ладью на дальний край и шахуй оттуда. Продержись двенадцать ходов.
lesson-philidor-3 = Против пешки на вертикали g достаточно выжидать: король перед ней, ладья на первой горизонтали. Продержись двенадцать ходов.

## The page

learn-courses = Курсы
learn-course-1 = Первые шаги
learn-course-2 = Следующие шаги
learn-on-to-puzzles = Решай задачи

## Verdicts. The lessons' tests say what each one claims.

learn-good-move = Хороший ход! { $reply }
learn-defended = У чёрных есть защита, так что мата в { $count } хода не получится.
learn-win-gone = Выигрыша больше нет: при лучшей игре чёрные не проигрывают.
learn-only-better = Твоя позиция всё ещё лучше, но чёрные легко отделались. Поищи ход, который выигрывает больше.
learn-won-material = У тебя материальный перевес и выигранная позиция. Отлично!
learn-king-left = У чёрных остался один король, и ты можешь поставить ему мат. Отлично!
learn-draw-gone = Ничьей больше нет: чёрные могут выиграть форсированно.
learn-held = Сделан { $count }-й ход, а позиция по-прежнему ничейная. Отлично!
learn-pawn-gone = У чёрных больше нет пешки, и выиграть силой они не могут. Отлично!
learn-saved-by-stalemate = Пат: ничья. Партия спасена!
learn-blunder = Это зевок: теперь у чёрных намного лучше.
learn-centre = Эта пешка стоит в центре. Отлично!
learn-not-centre = Этот ход не ставит новую пешку на d4, e4, d5 или e5.
learn-developed = Ещё одна фигура в игре. Отлично!
learn-not-developed = Этот ход не выводит нового коня или слона.
learn-knight-on-edge = С края конь достаёт не больше четырёх полей, а ближе к центру — восемь.
learn-parried = Угроза мата отражена. Отлично!
learn-mobilised = Рокировка сделана, и дома не осталось ни коней, ни слонов. Отлично!
learn-cannot-castle = Теперь рокировка уже невозможна.
`,"../../../locale/messages/ru/editor.ftl":`editor-title = Редактор позиции
editor-help = Перетащи фигуру на доску или выбери её и нажимай на поля. Чтобы убрать фигуру, утащи её с доски.
editor-hand = Двигать фигуры
editor-remove = Убирать фигуры
editor-analyse = Анализ
editor-find = Найти партии
editor-turn = Очередь хода
editor-en-passant = Взятие на проходе
editor-castling = Рокировка
editor-start = Начальная позиция
editor-empty = Очистить
editor-impossible = В партии такого не бывает. { $why }

## Positions

position-no-king = У { WORD($side, form: "gen") } нет короля.
position-many-kings = У { WORD($side, form: "gen") } больше одного короля.
position-many-pieces = У { WORD($side, form: "gen") } больше 16 фигур и пешек.
position-kings-touch = Короли не могут стоять рядом.
position-pawn-on-edge = Пешка не может стоять на { $square }, на первой или последней горизонтали.
position-opponent-in-check = Король { WORD($side, form: "gen") } под шахом, но ход у другой стороны.
position-castling = Рокировка с ладьёй на { $square } здесь невозможна.
position-en-passant = Ни одна пешка не могла только что пройти через { $square }.
position-invalid = Правила не допускают такой позиции.
position-many-pawns = У { WORD($side, form: "gen") } { $count } пешек, а в начале их только 8.
position-many-promoted = У { WORD($side, form: "gen") } больше лишних фигур, чем могло получиться из недостающих пешек.
position-pawn-files = Чтобы попасть на свои вертикали, пешкам { WORD($side, form: "gen") } нужно больше взятий, чем потеряно фигур у соперника.
position-many-checks = Королю { WORD($side, form: "gen") } объявлен шах от { $count } фигур, а одним ходом можно дать только двойной шах.
position-impossible-check = Никаким ходом нельзя было дать { WORD($side, form: "dat") } такой шах.

## FEN

fen-character = В FEN есть знак «{ $letter }», а это не фигура.
fen-rank-length = На горизонтали { $rank } в FEN не 8 полей.
fen-rank-count = В FEN не 8 горизонталей.
fen-turn = Очередь хода в FEN обозначается w или b.
fen-castling = Рокировки в FEN обозначаются буквами из KQkq, вертикалями или дефисом.
fen-en-passant = Взятие на проходе в FEN обозначается полем или дефисом.
fen-counter = FEN заканчивается двумя числами от 0 до 65535.
fen-extra = В FEN больше шести частей.
`,"../../../locale/messages/ru/errors.ftl":`## The store

error-no-game = Нет партии { $id }.
error-disk-full = Диск заполнен. Всё, что было сохранено раньше, цело. Освободи место и попробуй снова.
error-store-damaged = Файл с твоими партиями повреждён и оставлен как есть. Восстанови копию или спаси то, что читается, командой «ferz games export».
error-store-foreign = На месте файла с твоими партиями лежит файл другой программы; он оставлен как есть. Команда «ferz games list» покажет, какой файл перенести.
error-store-newer = Твои партии сохранила более новая версия Ferz. Обнови Ferz, чтобы открыть их.
error-store-busy = С твоими партиями сейчас работает другая программа. Попробуй чуть позже.
error-store-unreachable = Ferz не может прочитать или записать файл с твоими партиями. Возможно, папка защищена от записи или диск заполнен.
error-game-lost = Партия { $id } находится в повреждённой части файла и не читается.
error-game-changed = Партию { $id } изменили или удалили в другом месте.
error-game-not-played = Партия { $id } импортирована, а не сыграна здесь. Открой её в разделе «Партии».
error-game-not-chess = Партия { $id } сыграна в вариант «{ WORD($variant) }», а здесь доступны только шахматы и шахматы-960.
error-game-unplayable = В партии { $id } позиция или правила, по которым Ferz играть не умеет. Она сохранена, и её можно экспортировать.

## The server

error-no-page = Такой страницы нет.
error-not-understood = Ferz не понял запрос. Проверь адрес или обнови страницу.
error-unexpected = Что-то пошло не так. Подробности — в окне, где запущен Ferz.
error-too-large = Это больше { $megabytes } МБ. Для больших файлов есть команда «ferz games import».
error-too-large-unpacked = В распакованном виде это больше { $megabytes } МБ. Для больших файлов есть команда «ferz games import».
error-too-much = Это больше, чем Ferz принимает за один раз.
error-too-many-tabs = Ferz уже думает в слишком многих вкладках. Закрой одну и попробуй снова.
error-crashed = В расчёте произошёл сбой; пожалуйста, сообщи нам эту позицию. Твои партии сохранены.

## Who may come in

error-other-host = Ferz отвечает только по адресам http://127.0.0.1:{ $port } и http://localhost:{ $port }.
error-other-site = Ferz отвечает только своей странице.
error-private = Этот Ferz закрыт для посторонних. Открой полный адрес, который вывела команда «ferz serve».
error-locked-title = Этот Ferz закрыт для посторонних
error-locked-yours = Если он запущен тобой, открой полный адрес, который вывела команда { $command }, вместе с { $secret }. Браузер запомнит его в cookie, и закладки будут работать.
error-locked-theirs = Если его запустил кто-то другой, выполни { $command }, чтобы получить свой.
`,"../../../locale/messages/ru/game.ftl":`### A game in progress, in the terminal and in the browser.


## How it ended. These have no full stop.

ending-draw = { $reason ->
    [stalemate] Ничья из-за пата: ходов нет, и шаха нет
    [insufficient_material] Ничья: ни у кого не хватает фигур для победы
    [dead_position] Ничья: никто уже не может поставить мат
    [resignation] Ничья: одна сторона сдалась, но другая не могла выиграть
    [fifty_moves] Ничья: пятьдесят ходов без взятий и ходов пешкой
    [seventy_five_moves] Ничья: семьдесят пять ходов без взятий и ходов пешкой
    [threefold_repetition] Ничья: позиция повторилась три раза
    [fivefold_repetition] Ничья: позиция повторилась пять раз
    [seventy_moves] Ничья: семьдесят ходов без взятий и ходов пешкой
    [agreement] Ничья по соглашению
    [time] Ничья: время вышло, но другая сторона не могла выиграть
    [adjudication] Ничья по решению судьи
   *[other] Ничья
}
ending-win = { WORD($winner) } { $reason ->
    [checkmate] выиграли: мат
    [stalemate] выиграли: пат
    [all_pieces_lost] выиграли, отдав все фигуры
    [resignation] выиграли: { WORD($loser, form: "the") } сдались
    [time] выиграли: у { WORD($loser, form: "gen") } вышло время
    [forfeit] выиграли: { WORD($loser, form: "the") } нарушили правила
    [abandoned] выиграли: { WORD($loser, form: "the") } покинули партию
    [adjudication] выиграли по решению судьи
   *[other] выиграли
}

## Why a command did nothing

refusal-game-over = Партия окончена.
refusal-not-your-turn = Сейчас не твой ход.
refusal-coach-is-waiting = Сначала ответь тренеру: верни ход или оставь его.
refusal-no-warning = Тренер ни о чём не предупреждал.
refusal-nothing-to-undo = Нет хода, который можно вернуть.
refusal-nothing-to-redo = Нет хода, который можно повторить.
refusal-not-thinking = Ferz не думает: сейчас твой ход.
refusal-no-offer = Ничью никто не предлагал.
refusal-no-claim = Потребовать ничью можно, если позиция повторилась три раза или сделано пятьдесят ходов без взятий и ходов пешкой.
refusal-which-side = Кто из вас это делает?
refusal-not-your-side = За эту сторону играет Ferz.
refusal-overtaken = Позиция уже изменилась. Посмотри ещё раз.

## News

play-declined = Ferz отклоняет ничью и хочет играть дальше.
play-changed-elsewhere = Эту партию изменили в другом месте, поэтому здесь она продолжается под номером { $id }.
play-branched = Партия { $id } сохранена вместе с результатом. Это новая партия.
play-crash-move = Ferz сделал ход не подумав: { $cause }.
play-crash-coach = Тренер не смог проверить этот ход: { $cause }.
play-crash-offer = Ferz не смог оценить предложение и играет дальше: { $cause }.
play-crash-hint = Подсказки нет: { $cause }.
play-crash-evaluation = Оценки нет: { $cause }.
`,"../../../locale/messages/ru/games.ftl":`games-import = Импорт PGN…
games-export = Экспорт PGN
games-importing = Идёт импорт…
games-imported =
    { $count ->
        [one] Импортирована { $count } партия.
        [few] Импортировано { $count } партии.
       *[many] Импортировано { $count } партий.
    }
games-known =
    { $count ->
        [one] { $count } партия уже была.
        [few] { $count } партии уже были.
       *[many] { $count } партий уже было.
    }
games-bad =
    { $count ->
        [one] { $count } партия пропущена.
        [few] { $count } партии пропущены.
       *[many] { $count } партий пропущено.
    }
games-by-player = Игрок
games-by-opening = Дебют
games-by-fen = Позиция (FEN)
games-set-up = Расставить позицию
games-order = Порядок
games-order-date = Сначала новые
games-order-added = Недавно добавленные
games-none = Здесь хранятся все твои партии. Сюда можно и перетащить файл PGN.
games-no-match = Подходящих партий нет.
games-similar = Может быть:
games-count =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
games-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
games-range = { $first }–{ $last } из { $total }
games-untitled = Партия без названия
games-resume = Продолжить
games-review = Разбор
games-delete = Удалить: { $title }
games-deleted = Удалена партия: { $title }.
games-only-chess = Доска анализа и разбор работают только для шахмат и шахмат-960.
trash-title = Недавно удалённое ({ $count })
trash-kept = Удалённое хранится здесь 30 дней.
trash-restore = Вернуть
trash-empty = Удалить навсегда
trash-empty-question = Удалить всё это навсегда? Отменить это будет нельзя.

## What was wrong with a file

read-in-game = Партия { $game }, строка { $line }. { $problem }
read-at-line = Строка { $line }. { $problem }
read-nothing = Здесь нет ни FEN, ни PGN.
read-no-games = Здесь нет партий.
read-broken-file = Файл повреждён или это не текст, и читать его дальше нельзя.
read-encoding = Файл не в кодировке UTF-8, поэтому имена могут выглядеть неверно. Тогда сохрани его в UTF-8 и попробуй ещё раз.
read-no-start = У партии нет начальной позиции.
read-unreadable = Не удаётся прочитать «{ $text }».
read-large-game = Партия слишком большая.
read-variant = Это партия в вариант «{ $name }», доска анализа его не показывает. Её можно импортировать в разделе «Партии».
read-skipped =
    { $count ->
        [one] Пропущена { $count } строка текста вне партий.
        [few] Пропущено { $count } строки текста вне партий.
       *[many] Пропущено { $count } строк текста вне партий.
    }
read-repeated-tag = Тег { $name } указан дважды. Первый сохранён как комментарий.
read-mended = Позиция исправлена. { $why }
read-move-number = У хода { $expected } стоит номер { $found }, так что ходы могли потеряться.
read-no-result = После ходов нет результата, так что партия может быть неполной.
read-two-results = Указаны два результата: { $tag } и { $moves }. Сохранён первый.
read-damaged = «{ $text }» нельзя сыграть или прочитать, поэтому это сохранено как комментарий.
read-language = Буквы фигур прочитаны не как английские.
read-impossible-result = Результат { $result } не соответствует последней позиции.
read-unchecked = Ferz не может воспроизвести эту партию и хранит её так, как она записана.

games-filters = Фильтры
games-filters-set = Фильтры ({ $set })
games-by-opponent = Соперник
games-by-colour = Цвет игрока
games-by-result = Результат
games-by-min-elo = Рейтинг обоих от
games-by-max-elo = Рейтинг обоих до
games-by-date = Годы или даты
games-by-event = Турнир
games-by-material = Материал
games-by-pawns = Пешечная структура
games-any = Любой
games-result-win = Игрок выиграл
games-result-loss = Игрок проиграл
games-result-none = Не закончена
games-bad-filter =
    { $field ->
        [date] Даты пишутся так: 2020, 2015..2020 или 2024.06.01..
        [material] Материал — это король (K) каждой стороны и её Q, R, B, N и P, а между сторонами стоит v.
        [pawns] Пешечная структура — это название, FEN или поля, как в «d4 no-c no-e v e6».
        [result] Результат — это 1-0, 0-1, 1/2-1/2 или *.
       *[rating] Рейтинг — целое число до 4000, и меньший идёт первым.
    } Может быть, «{ $nearest }»?
games-use = Подставить
games-clear = Очистить
games-done = Готово
games-searching = Идёт поиск…
games-stop = Остановить
games-stopped = Поиск остановлен.
games-search-all = Искать во всех партиях
games-order-elo = Сначала сильнейшие
games-column-white = Белые
games-column-black = Чёрные
games-column-white-elo = Рейтинг белых
games-column-black-elo = Рейтинг чёрных
games-column-result = Итог
games-column-date = Дата
games-column-moves = Ходы
games-column-opening = Дебют
games-column-event = Турнир
games-elo = Эло
games-previous = Назад
games-next = Дальше
games-prepare = Подготовка к сопернику

games-collection = Коллекция
games-collections = Коллекции
games-collections-open = Коллекции…
games-collections-about = Коллекция хранит чужие партии отдельно от твоих. В ней можно искать и изучать дебюты, а тренер её не учитывает.
games-mine = Мои партии
games-all = Все партии
games-collection-name = Название новой или существующей коллекции
games-import-there = Импортировать в неё PGN…
games-move-there = Перенести в неё партии из списка
games-move-mine = Перенести список в мои партии
games-moved =
    { $count ->
        [one] Перенесена { $count } импортированная партия.
        [few] Перенесены { $count } импортированные партии.
       *[many] Перенесено { $count } импортированных партий.
    }
games-rename = Переименовать: { $name }
games-save = Сохранить
games-collection-deleted = Удалена коллекция: { $name }.
trash-collection = Коллекция: { $name }
games-no-collection = Коллекции «{ $name }» нет.
games-collection-exists = Коллекция «{ $name }» уже есть.
games-collection-bad-name = Название коллекции — одна строка длиной от 1 до { $most }.
games-merge = Объединить дубликаты
games-merging = Идёт объединение…
games-no-duplicates = Дубликатов нет.
games-merged-stored =
    { $count ->
        [one] Объединён { $count } дубликат. Лишние копии — в недавно удалённом.
        [few] Объединены { $count } дубликата. Лишние копии — в недавно удалённом.
       *[many] Объединено { $count } дубликатов. Лишние копии — в недавно удалённом.
    }
games-merged =
    { $count ->
        [one] { $count } из них дополнена ходами, примечаниями или данными.
        [few] { $count } из них дополнены ходами, примечаниями или данными.
       *[many] { $count } из них дополнено ходами, примечаниями или данными.
    }
games-import-stopped = Импорт остановлен. Чтобы добавить остальное, импортируй файл ещё раз.
games-import-interrupted = Импорт прервался. Чтобы добавить остальное, импортируй файл ещё раз.
games-import-busy = Другой импорт ещё идёт. Попробуй снова, когда он закончится.

explorer-about = Подробнее о { $move }
explorer-games = Партии
explorer-score = Очки
explorer-rating = Средний рейтинг
explorer-performance = Перформанс
explorer-performance-short = Перф.
explorer-last = Последний раз
explorer-last-short = Год
explorer-top = Сильнейшие партии
explorer-trend = Доля партий по годам
explorer-trend-most = (до { $share })
explorer-year = { $year }: { $games }, { $share } от всех, очки { $score }
`,"../../../locale/messages/ru/home.ftl":`home-welcome = Учись на своих партиях
home-promise = Ferz разбирает твои партии на этом компьютере, находит твои привычки и превращает ошибки в несколько минут занятий в день.
home-service = Где ты играешь?
home-account = Твоё имя там
home-fetch = Загрузить мои партии
home-token = Токен доступа (необязательно)
home-token-why = С ним lichess отдаёт партии быстрее. Он используется один раз и не сохраняется.
home-or-file = Есть файл с твоими партиями? Перетащи его сюда.
home-who = Какой из игроков — ты?
home-name = Твоё имя в партиях
home-add = Добавить
home-today = Занятие на сегодня
home-cards =
    { $count ->
        [one] позиция
        [few] позиции
       *[many] позиций
    } для занятия
home-share-mistake = Твои ошибки
home-start = Начать занятие
home-done = На сегодня всё.
home-first-mistakes = Первые ошибки для занятия сейчас появятся.
home-games = Твои партии
home-reviewed = Разобрано { $count } из { $total }
home-sync = Загрузить новые партии
home-synced = загружено { $when }
home-more = Добавить аккаунт или имя
home-disown = Убрать { $name }
home-disowned = { $name } больше не считается тобой. Партии сохранены.
home-fetching = Идёт загрузка партий…
home-stop = Остановить
home-reviewing = Идёт разбор, начиная с новых: осталось { $count }
home-yielding = Разбор ждёт, пока идёт партия.
home-paused = Разбор приостановлен.
home-pause = Пауза
home-resume = Продолжить
home-all-insights = Вся статистика
home-about-practice = Несколько позиций в день, каждая до того, как забудется
home-about-insights = Где ты выигрываешь и проигрываешь партии
home-about-puzzles = Тактика твоего уровня, по темам
home-about-repertoire = Твои дебюты и где партии от них отклонились

sync-imported =
    { $name } на { $service }: { $count } { $count ->
        [one] новая партия
        [few] новые партии
       *[many] новых партий
    }.
sync-known = Уже были сохранены: { $count }.
sync-variants = В других вариантах, без разбора: { $count }.
sync-in-progress = Ещё идут и загрузятся позже: { $count }.
sync-no-moves = Пришли без ходов, которые Ferz может прочесть: { $count }.
sync-waiting = { $service } просит подождать. Продолжим через { $seconds } с.
sync-stopped = Остановлено. В следующий раз загрузка продолжится с этого места.
sync-bad-service = Сайт — это lichess или chess.com.
sync-bad-name = В имени аккаунта бывают только латинские буквы, цифры, - и _.
sync-bad-server = Адрес сервера начинается с http:// или https:// и не содержит параметров.
sync-bad-token = Токен не отправлен: в нём недопустимые символы или соединение не зашифровано.
sync-token-refused = lichess не принимает токен. Создай новый или обойдись без него.
sync-unknown = На { $service } нет аккаунта «{ $name }».
sync-closed = Аккаунт «{ $name }» на { $service } закрыт.
sync-unreachable = Ferz не может связаться с { $service }. Есть ли подключение к интернету?
sync-broken-off = Ответ { $service } оборвался. Попробуй ещё раз: ничего не потеряно.
sync-limited = { $service } получил отсюда слишком много запросов. Попробуй позже.
sync-redirected = Ответ { $service } ведёт на другой адрес, и Ferz туда не пойдёт. Может быть, в этой сети нужно войти?
sync-status = { $service } ответил ошибкой { $status }. Попробуй позже: ничего не потеряно.
sync-unreadable = Ferz не может прочесть ответ { $service }. Попробуй позже: ничего не потеряно.

profile-title = Профили
profile-about = У каждого, кто пользуется этим компьютером, могут быть свои партии, успехи и рейтинг.
profile-default = Основной
profile-current = Профиль: { $name }
profile-new = Имя нового профиля
profile-rename = Переименовать { $name }
profile-save = Сохранить
profile-removed = { $name } (удалён)
profile-restore = Вернуть
profile-unknown = Профиля «{ $name }» нет. Возможно, его переименовали или удалили.
profile-taken = Профиль «{ $name }» уже есть.
profile-bad-name = В имени профиля может быть до { $most } букв, цифр, пробелов, - и _.
`,"../../../locale/messages/ru/human.ftl":`### What people of each rating play, and the level that adapts.

people-rating = Игроки с рейтингом
people-none = Здесь нет ходов.
people-note = Прогноз по партиям с lichess.org.
people-bad-rating = Выбери рейтинг от { $least } до { $most }.
people-fault = { $degree ->
    [high] Частая ошибка: так ходят { $percent }% игроков с рейтингом { $rating }.
    [middle] Нередкая ошибка: так ходят { $percent }% игроков с рейтингом { $rating }.
   *[low] Редкая ошибка: так ходят { $percent }% игроков с рейтингом { $rating }.
}
people-best = { $degree ->
    [high] Ход { $best } было легко найти: его находят { $percent }%.
    [middle] Ход { $best } надо было поискать: его находят { $percent }%.
   *[low] Ход { $best } было трудно найти: его находят { $percent }%.
}
people-found = Этот ход находят { $percent }% игроков с рейтингом { $rating }.
people-first = Сначала разбери эти ходы
people-first-why = Большинство игроков чуть сильнее этих ошибок не делает.

setup-adaptive = Подстраивать уровень под мои результаты
setup-resigns = Ferz сдаётся в проигранных позициях и предлагает ничью
rating-guess = Начни с примерной оценки. После каждой шахматной партии из начальной позиции уровень следует за твоим рейтингом.
rating-yours = Твой рейтинг — { $rating } после { $count } { $count ->
    [one] партии
    [few] партий
    [many] партий
   *[other] партий
}. Ferz играет на этом уровне.
rating-now = Твой рейтинг теперь { $rating } ({ $change }).
`,"../../../locale/messages/ru/illegal.ftl":`## Why a move is not allowed

illegal-blocker =
    { $whose ->
        [yours] { WORD($other, form: "your") } на { $square }
       *[theirs] { WORD($other) } на { $square }
    }
illegal-empty-square = На { $square } нет фигуры.
illegal-not-yours = { CAPITAL(WORD($piece)) } на { $square } принадлежит { WORD($owner, form: "dat") }, а сейчас ход { WORD($mover, form: "gen") }.
illegal-already-there = { CAPITAL(WORD($piece, form: "your")) } уже стоит на { $square }.
illegal-own-piece = Свои фигуры брать нельзя: на { $square } стоит { WORD($other, form: "your") }.
illegal-jump = { CAPITAL(WORD($piece)) } не умеет прыгать: на пути стоит { illegal-blocker }.
illegal-jump-unnamed = { CAPITAL(WORD($piece, form: "your")) } на { $square } не умеет прыгать, а путь занят.

## How the pieces move

illegal-way =
    { $piece ->
        [knight] Конь ходит буквой «Г»: на два поля прямо и на одно в сторону.
        [bishop] Слон ходит только по диагонали.
        [rook] Ладья ходит только по прямой: вперёд, назад или вбок.
        [queen] Ферзь ходит только по прямой или по диагонали.
        [elephant] Слон прыгает ровно на два поля по диагонали.
        [ferz] Советник ходит на одно поле по диагонали.
        [pawn] Пешка ходит на одно поле вперёд, никогда на два, а бьёт по диагонали.
       *[king] Король ходит только на одно поле.
    }
illegal-way-in-space =
    { $piece ->
        [pawn] Пешка идёт на один ряд вперёд или на один уровень к сопернику, а бьёт на шаг по диагонали в ту же сторону.
        [knight] Конь прыгает на две клетки по одной оси и на одну по другой.
        [bishop] Слон одинаково меняет две координаты из трёх: уровень, вертикаль, горизонталь.
        [rook] Ладья меняет что-то одно: уровень, вертикаль или горизонталь.
        [queen] Ферзь ходит как ладья, слон или единорог.
        [unicorn] Единорог сразу и одинаково меняет уровень, вертикаль и горизонталь.
       *[king] Король делает один шаг в любую сторону.
    }
illegal-pawn-backwards = Пешка никогда не ходит назад.
illegal-pawn-sideways = Пешка никогда не ходит вбок.
illegal-pawn-double-step = На два поля пешка может пойти только с начальной позиции.
illegal-pawn-too-far = Это слишком далеко. Пешка ходит на одно поле вперёд, а с начальной позиции — и на два.
illegal-pawn-blocked =
    Твоей пешке мешает { illegal-blocker }.{ $whose ->
        [yours] {""}
       *[theirs] {" "}Пешка бьёт только по диагонали.
    }
illegal-en-passant = Взять на проходе можно только сразу после того, как эта пешка пошла на два поля.
illegal-pawn-no-capture = По диагонали пешка только бьёт, а на { $square } никого нет.
illegal-pawn-astray = Пешка ходит прямо вперёд, а бьёт на одно поле вперёд по диагонали.

## Promotion

illegal-promotions =
    { $variant ->
        [antichess] ферзя, ладью, слона, коня или короля
        [raumschach] ферзя, ладью, слона, коня или единорога
        [chaturanga] советника
       *[chess] ферзя, ладью, слона или коня
    }
illegal-promotion-needed = Укажи, в кого превратить пешку: в { illegal-promotions }, например { $example }.
illegal-promotion-choice = Пешку можно превратить только в { illegal-promotions }.
illegal-promotion-early = Превращается только пешка, дошедшая до последней горизонтали.

## The king

illegal-kings-touch = Два короля не могут стоять рядом.
illegal-protected = Твой король попадёт под шах: { WORD($enemy) } на { $from } защищает { WORD($other, form: "acc") } на { $square }.
illegal-into-check = Твой король попадёт под шах { WORD($enemy, form: "gen") } на { $from }.
illegal-double-check = Твой король останется под шахом: от двойного шаха можно только уйти королём.
illegal-still-in-check = Твой король останется под шахом { WORD($enemy, form: "gen") } на { $from }.
illegal-pinned = Твой король окажется под шахом: { WORD($enemy) } на { $from } связывает { WORD($piece, form: "your-acc") }.
illegal-in-check = Твой король окажется под шахом.

## Castling

illegal-castling-rook-moved = В эту сторону рокировать нельзя: ладья уже ходила или её нет.
illegal-castling-no-right = Рокировать нельзя: твой король уже ходил, или обе ладьи ходили либо взяты.
illegal-castling-blocked = Рокировать пока нельзя: мешает { illegal-blocker }.
illegal-castling-in-check = Нельзя рокировать, пока твой король под шахом.
illegal-castling-into-check = Нельзя рокировать под шах: { WORD($enemy) } на { $from } бьёт поле { $square }.
illegal-castling-through-check = Нельзя рокировать через битое поле: { WORD($enemy) } на { $from } бьёт поле { $square }.
illegal-castling-in-variant = В варианте «{ WORD($variant) }» нет рокировки.
illegal-must-capture = Брать обязательно: { WORD($piece, form: "your") } на { $square } может сыграть { $example }.

## Typed moves

illegal-unreadable = Это не ход. Напиши, например, { $example }, Nf3 или g1f3.
illegal-unreadable-in-space = Это не ход. Назови обе клетки, например Bc2 Cc2.
illegal-ambiguous = На { $square } могут пойти разные { WORD($piece, form: "plural") }: напиши { $others } или { $last }.
illegal-none-reaches = Твои { WORD($piece, form: "plural") } не достают до { $square }. { $rule }
illegal-none-on-file = У тебя нет { WORD($piece, form: "gen") } на вертикали { $file }.
illegal-none-there = Там у тебя нет { WORD($piece, form: "gen") }.
illegal-none = У тебя нет { WORD($piece, form: "gen") }.
illegal-none-for-square = У тебя нет { WORD($piece, form: "gen") } для хода на { $square }.
`,"../../../locale/messages/ru/insights.ftl":`insights-too-few = Статистика появится после { $least } разобранных партий. Пока их: { $count }.
insights-get-games = Добавить свои партии
insights-how = Каждое число открывает партии, на которых оно основано. Если их слишком мало, оно не показывается.
insights-no-games = За этим числом сейчас нет ни одной партии.
insights-all = Все партии
insights-newer = Новее
insights-older = Старее
insights-which = Какие партии
insights-last = Последние { $count }
insights-any-speed = Любой контроль
insights-any-colour = Оба цвета
insights-as = { CAPITAL(WORD($side, form: "ins")) }
insights-speed =
    { $speed ->
        [bullet] Пуля
        [blitz] Блиц
        [rapid] Рапид
        [classical] Классика
       *[daily] Заочно или без часов
    }
insights-by-colour = По цвету
insights-by-speed = По контролю времени
insights-score = Очки
insights-results = Побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
insights-error-rate = Ошибок на 100 ходов
insights-moves =
    { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
insights-errors =
    { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
insights-time-trouble = Когда осталось меньше 30 секунд
insights-tactics = Тактика в твоих ошибках
insights-allowed-title = { $tactic }: допущено
insights-missed-title = { $tactic }: упущено
insights-chances = Выигранные и проигранные позиции
insights-chances-means = Выигранная — это шансы от 75 %, то есть около трёх пешек.
insights-won = Было выиграно
insights-unconverted = Нереализованный перевес
insights-lost = Было проиграно
insights-saved = Спасённые партии
insights-trend = Динамика
insights-period = Период { $number }
insights-trend-up = В новой половине этих партий твоя точность выше на { $points } п. п.
insights-trend-down = В новой половине этих партий твоя точность ниже на { $points } п. п.
insights-trend-flat = По этим партиям явных изменений точности не видно.

insights-advice = Над чем работать
insights-no-advice = Пока явных слабостей не видно. Нужно больше партий.
advice-see = Посмотреть партии
advice-allowed = Берегись: { $tactic }
advice-allowed-why = Партий, где это допущено: { $count } из { $total }. Перед каждым ходом ищи шахи и взятия соперника.
advice-missed = Учись замечать: { $tactic }
advice-missed-why = Партий, где это упущено: { $count } из { $total }. После каждого хода соперника спрашивай себя, что он ослабил.
advice-clock = Береги время на часах
advice-clock-why = Когда остаётся меньше 30 секунд, ошибки — { $here } % твоих ходов, а обычно — { $elsewhere } %.
advice-phase = Твоя слабая стадия: { $phase }
advice-phase-why = Здесь ошибки — { $here } % твоих ходов, а в остальной партии — { $elsewhere } %.
advice-opening = Изучи этот дебют: { $opening }
advice-opening-why = В нём ты набираешь { $here } % очков, а в остальных партиях — { $elsewhere } %.
advice-convert = Доводи выигранные партии до победы
advice-convert-why = Выигранных позиций: { $total }, из них не доведено до победы: { $count }. С перевесом меняй фигуры и следи за часами.
`,"../../../locale/messages/ru/learn.ftl":`## The page

learn-title = Уроки
learn-heading = Учись шахматам, играя
learn-stars =
    { $solved } { $solved ->
        [one] звезда
        [few] звезды
       *[many] звёзд
    } из { $total }
learn-begin = Начать: { $lesson }
learn-continue = Продолжить: { $lesson }
learn-other-games = Другие игры
learn-all-lessons = Все уроки
learn-tasks = Задания
learn-task = Задание { $number }
learn-task-solved = Задание { $number }, решено
learn-stars-at = Звёзды: { $squares }.
learn-hint = Подсказка
learn-again = Ещё раз
learn-take-back = Вернуть ход
learn-next = Дальше
learn-next-lesson = Дальше: { $lesson }
learn-first-game = Сыграй свою первую партию
learn-no-lesson = Такого урока нет.
learn-unsaved = Твои звёзды не удаётся сохранить. { $why }

## Hints and refusals

learn-hint-move = Сходи { WORD($piece, form: "ins") } с { $from } на { $to }.
learn-hint-promotion = Сходи пешкой с { $from } на { $to } и преврати её в { WORD($piece, form: "acc") }.
learn-other-piece = В этом уроке ходи { WORD($piece, form: "ins") }.
learn-over = Эта попытка окончена.

## Verdicts. The lessons' tests say what each one claims.

learn-black-moved = Чёрные сходили { WORD($piece, form: "ins") } с { $from } на { $to }.
learn-well-done = Отлично!
learn-enough = Ходов уже слишком много. Начни сначала.
learn-pawn-past = Пешка не ходит назад, поэтому взять все уже не получится.
learn-no-capture = Этот ход ничего не берёт.
learn-check = Шах!
learn-no-check = Этот ход не нападает на короля.
learn-escaped = Шаха больше нет. Отлично!
learn-mated = Так ходить можно, но тогда чёрные ставят мат.
learn-checkmate = Мат! Отлично.
learn-way-out = Это шах, но у чёрных есть защита.
learn-mate-needs-check = Это не шах, а значит, и не мат.
learn-stalemated = Пат: шаха чёрным нет, а ходить нечем, так что это лишь ничья.
learn-castled = Рокировка сделана. Отлично!
learn-not-castled = Это не рокировка. Передвинь короля на два поля в сторону ладьи.
learn-promoted = Пешка превратилась. Отлично!
learn-promoted-weakly = Пешка превратилась! Но король с одним { WORD($piece, form: "ins") } мат не поставит. В партии здесь выбирай ферзя.
learn-not-promoted = Превращения не было. Поставь пешку на последнюю горизонталь.
learn-en-passant = Это и есть взятие на проходе!
learn-not-en-passant = Это не взятие на проходе. Сходи пешкой по диагонали на поле, через которое прошла чёрная пешка.
learn-stalemate = Пат: ничья.
learn-can-move = У чёрных ещё есть ход.
learn-drawn = Ничья. Отлично!
learn-not-drawn = Партия ещё не окончена: у чёрных осталась пешка.
learn-repeated = Позиция повторилась три раза: ничья. Партия спасена!
learn-free-move = Это не шах: чёрные получают свободный ход и выигрывают. Объявляй шах каждым ходом.
learn-piece-taken = Чёрные берут { WORD($piece, form: "your-acc") }. Держи фигуры под защитой или подальше от ударов.
learn-piece-doomed = Теперь не получится поставить мат и сохранить все фигуры.
learn-in-circles = Позиция повторилась три раза, и чёрные требуют ничью.
learn-too-slow = Слишком медленно: теперь чёрные продержатся до конца пятидесяти ходов, а это ничья.
learn-no-hint = Эту попытку уже не спасти. Верни ход или начни сначала.
`,"../../../locale/messages/ru/lessons.ftl":`## Sections

lesson-section-pieces = Как ходят фигуры
lesson-section-king = Шах и мат
lesson-section-rules = Особые правила
lesson-section-mates = Твои первые маты

## How the pieces move

lesson-rook = Ладья
lesson-rook-summary = Ходит по прямой
lesson-rook-1 = Ладья ходит по прямой на любое расстояние. Нажми на ладью, а потом на звезду.
lesson-rook-2 = Она ходит вверх, вниз, влево и вправо. Собери все звёзды.
lesson-rook-3 = Она не перепрыгивает через фигуры. Чтобы взять фигуру соперника, она встаёт на её место. Возьми обе чёрные фигуры.
lesson-bishop = Слон
lesson-bishop-summary = Ходит по диагонали
lesson-bishop-1 = Слон ходит по диагонали на любое расстояние. Дойди до звезды.
lesson-bishop-2 = Слон всегда остаётся на полях одного цвета, поэтому для этих звёзд нужны оба слона.
lesson-bishop-3 = Как и ладья, он не умеет прыгать. Возьми обе чёрные фигуры.
lesson-queen = Ферзь
lesson-queen-summary = Ладья и слон в одной фигуре
lesson-queen-1 = Ферзь — самая сильная фигура. Он ходит по прямой и по диагонали. Собери звёзды.
lesson-queen-2 = Возьми все чёрные фигуры.
lesson-king = Король
lesson-king-summary = Шаг за шагом
lesson-king-1 = Король ходит на одно поле в любую сторону. Собери звёзды.
lesson-king-2 = Королю нельзя вставать туда, где его могут взять. Возьми коня, который не защищён.
lesson-knight = Конь
lesson-knight-summary = Прыгает буквой «Г»
lesson-knight-1 = Конь ходит буквой «Г»: на два поля прямо и на одно в сторону. Собери звёзды.
lesson-knight-2 = Только конь перепрыгивает через другие фигуры. Собери звёзды.
lesson-knight-3 = Он бьёт только на том поле, куда встаёт. Возьми все чёрные фигуры.
lesson-pawn = Пешка
lesson-pawn-summary = Только вперёд
lesson-pawn-1 = Пешка ходит на одно поле вперёд. Первым ходом она может пойти на два. Дойди до звезды.
lesson-pawn-2 = Пешка бьёт на одно поле вперёд по диагонали, но не прямо. Возьми все чёрные пешки.

## Check and mate

lesson-check = Шах
lesson-check-summary = Напади на короля и спаси своего
lesson-check-1 = Нападение на короля называется шахом. Объяви шах ладьёй.
lesson-check-2 = Тебе шах, и от него нужно сразу защититься. Есть три способа. Первый: уйди королём.
lesson-check-3 = Второй способ: закройся фигурой. Выбери поле, где её защитит твой король.
lesson-check-4 = Третий способ: возьми фигуру, которая объявила шах.
lesson-checkmate = Мат
lesson-checkmate-summary = Как выиграть партию
lesson-checkmate-1 = Шах, от которого нет защиты, — это мат, он приносит победу. Этого короля заперли свои же пешки. Поставь ему мат.
lesson-checkmate-2 = Король не может взять защищённую фигуру. Поставь мат ферзём.
lesson-checkmate-3 = Твои ферзь и слон нацелены на одно поле. Поставь мат в один ход.
lesson-checkmate-4 = Даже конь может поставить мат, если королю некуда идти.

## Special rules

lesson-castling = Рокировка
lesson-castling-summary = Король и ладья ходят вместе
lesson-castling-1 = Рокировка прячет короля в укрытие. Передвинь его на два поля в сторону ладьи, и она перепрыгнет через него.
lesson-castling-2 = Обе фигуры не должны были ходить раньше, а поля между ними должны быть свободны. Сделай рокировку.
lesson-castling-3 = Король не может рокировать из-под шаха, под шах или через битое поле. Рокируй в ту сторону, куда можно.
lesson-promotion = Превращение
lesson-promotion-summary = Пешка становится ферзём
lesson-promotion-1 = Пешка, дошедшая до края доски, становится ферзём, ладьёй, слоном или конём. Преврати свою.
lesson-promotion-2 = Почти всегда лучше всего ферзь, но не здесь. Преврати пешку в фигуру, которая поставит мат.
lesson-en-passant = Взятие на проходе
lesson-en-passant-summary = Как взять пробежавшую пешку
lesson-en-passant-1 = Чёрная пешка только что пошла на два поля и встала рядом с твоей. Её можно взять так, будто она пошла на одно. Сделай это.
lesson-en-passant-2 = Это можно сделать только ответным ходом. Возьми пешку, которая только что пошла.
lesson-draws = Ничья
lesson-draws-summary = Когда никто не побеждает
lesson-draws-1 = Если шаха нет, а ходить нечем, это пат — ничья. Остерегайся его, когда выигрываешь! Поставь чёрным пат.
lesson-draws-2 = Король с одним конём или слоном не может заматовать одинокого короля, поэтому это ничья. Закончи эту партию вничью одним ходом.
lesson-draws-3 = Если позиция повторилась три раза, можно потребовать ничью. У чёрных лишняя ладья: спасайся, объявляя шах снова и снова.
lesson-draws-4 = Ничью можно потребовать и после пятидесяти ходов каждой стороны без взятий и ходов пешками. А ещё на неё можно согласиться. Сейчас пятидесятый ход: сделай любой.

## Your first mates

lesson-two-rooks = Две ладьи
lesson-two-rooks-summary = Линейный мат
lesson-two-rooks-1 = Одна ладья сторожит горизонталь, а другая объявляет шах на последней. Поставь мат в один ход.
lesson-two-rooks-2 = Объявляй шахи ладьями по очереди и оттесни короля к краю. Если он подойдёт к ладье, уведи её подальше по горизонтали.
lesson-king-and-queen = Король и ферзь
lesson-king-and-queen-summary = Сжимай клетку
lesson-king-and-queen-1 = В одиночку ферзь мат не поставит. Он запер короля: подведи своего и поставь мат. Остерегайся пата.
lesson-king-and-queen-2 = Держи ферзя на расстоянии хода коня от короля и гони его к краю. Там оставь ему два поля, иначе возможен пат. Подведи своего короля и поставь мат.
lesson-king-and-rook = Король и ладья
lesson-king-and-rook-summary = Королю придётся помочь
lesson-king-and-rook-1 = Когда короли стоят друг против друга, шах ладьёй вдоль края доски — это мат.
lesson-king-and-rook-2 = Объявляй шах сбоку, когда короли стоят друг против друга, и чёрным придётся отступить. Если это не так, иди следом королём или сделай выжидательный ход ладьёй.
`,"../../../locale/messages/ru/play.ftl":`### The browser's pages for playing.


## The form for a new game

setup-unfinished = Незаконченная партия
setup-resume = Продолжить
setup-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
setup-variant = Вариант
setup-play-as = Цвет
setup-either = Жребий
setup-two-people = Вдвоём
setup-level = Уровень
setup-level-is = Уровень: { $level }
setup-level-random = случайные ходы
setup-level-first = первые партии
setup-level-beginner = новичок
setup-level-casual = любитель
setup-level-club = клубный игрок
setup-level-strong = сильный клубный игрок
setup-level-master = мастер
setup-level-beyond = сильнее большинства мастеров
setup-level-full = в полную силу
setup-clock = Часы: минуты + секунды на ход
setup-no-clock = Без часов
setup-own-clock = Другой контроль
setup-coach = Тренер: предупреждать о зевках
setup-evaluation = Показывать, у кого перевес
setup-more = Ещё настройки
setup-start = Начать с FEN или PGN
setup-name = Твоё имя
setup-white-name = Кто играет белыми
setup-black-name = Кто играет чёрными
setup-odds = Фора
setup-odds-none = Без форы
setup-odds-pawn = Белые без пешки
setup-odds-pawn-and-move = Чёрные без пешки
setup-odds-knight = Белые без коня
setup-odds-rook = Белые без ладьи
setup-odds-queen = Белые без ферзя
setup-draws = Ferz и ничьи
setup-draws-best = Делает лучший ход
setup-draws-avoid = Избегает ничьей
setup-draws-seek = Играет на ничью
setup-paced = Ferz думает не спеша, как человек
setup-ponder = В полную силу Ferz думает и в моё время
setup-play = Играть
setup-new-to-chess = Только начинаешь?
setup-learn-first = Сначала узнай, как ходят фигуры.
setup-bad-clock = Запиши контроль так: 15+10 — это 15 минут и 10 секунд на ход, 40/90 — 40 ходов за 90 минут, 30s — 30 секунд.
setup-already-over = Играть уже нечего. { $ending }.
setup-null-move = В этой партии есть пропуск хода, поэтому продолжить её нельзя.
setup-other-variant = Начальная позиция — из другого варианта: { WORD($start) }, а не { WORD($chosen) }.
setup-odds-with-start = У форы своя начальная позиция. Выбери что-то одно: фору или свою позицию.
setup-fen-cube = В FEN для раумшаха пять уровней по пять рядов из пяти полей, а между уровнями — вертикальная черта.
setup-fen-kings = У { WORD($colour, form: "gen") } должен быть ровно один король.
setup-fen-check = { WORD($colour) } под шахом, но ход не их.
setup-fen-no-pieces = У { WORD($colour, form: "gen") } нет фигур, но ход не их.
setup-fen-pawn = Пешка не может стоять на { $square }.

## A game

play-clock = Часы { WORD($colour, form: "gen") }
play-captures = Выиграно: { $pieces }
play-depth = глубина { $depth }
play-your-move = Твой ход.
play-to-move = Ход { WORD($colour, form: "gen") }.
play-check = Шах! { $turn }
play-thinking = Ferz думает…
play-coach-looks = Тренер смотрит…
play-hint-is = Подсказка: { $san }
play-earlier = Это один из прошлых ходов.
play-back-to-game = Вернуться к партии
play-disconnected = Партия ждёт, пока Ferz вернётся.
play-unsaved = Эта партия не сохраняется. { $cause }
play-reopened = Законченная партия сохранена. Если сделать ход, начнётся новая.
play-are-you-sure = Точно?
play-take-it-back = Вернуть ход
play-keep-move = Оставить ход
play-ferz-offers = Ferz предлагает ничью.
play-offers = { WORD($colour) } предлагают ничью.
play-accept = Согласиться
play-decline = Отказаться
play-may-claim = Можно потребовать ничью { $rule ->
    [repetition] из-за троекратного повторения
    [seventy] по правилу семидесяти ходов
   *[fifty] по правилу пятидесяти ходов
}.
play-may-claim-with = Ходом { $san } можно потребовать ничью { $rule ->
    [repetition] из-за троекратного повторения
    [seventy] по правилу семидесяти ходов
   *[fifty] по правилу пятидесяти ходов
}.
play-claim = Потребовать ничью
play-you-win = Победа!
play-ferz-wins = Выиграл Ferz.
play-review = Разбор
play-analyse = Анализ
play-again = Ещё раз
play-take-back = Вернуть
play-redo = Повтор
play-hint = Совет
play-move-now = Ходи!
play-draw = Ничья
play-resign = Сдаться
play-resign-question = Сдать эту партию?
play-who-resigns = Кто сдаётся?
play-who-offers = Кто предлагает ничью?
play-coach = Тренер
play-evaluation = Оценка
`,"../../../locale/messages/ru/practice.ftl":`## Today's practice

practice-title = Занятие на сегодня
practice-card =
    { $kind ->
        [mistake] Из твоей партии
        [repertoire] Твой репертуар
       *[puzzle] Задача
    }
practice-kind =
    { $kind ->
        [mistake] Твои ошибки
        [repertoire] Репертуар
       *[puzzle] Задачи
    }
practice-column =
    { $column ->
        [due] Повторить
        [new] Новые
       *[done] Готово
    }
practice-all = Заниматься всем
practice-new = новое
practice-left = Осталось: { $left }
practice-to-move = Ход { WORD($side, form: "gen") }
practice-your-move = { WORD($side) } ходят. Как ты здесь играешь?
practice-played-against = В партии (соперник: { $name }) было { $move } – найди ход лучше.
practice-right = { $move } — твой ход
practice-again =
    { $days ->
        [0] Повторим сегодня.
        [1] Повторим завтра.
        [one] Повторим через { $days } день.
        [few] Повторим через { $days } дня.
       *[many] Повторим через { $days } дней.
    }
practice-next-due =
    { $days ->
        [1] Следующее повторение завтра.
        [one] Следующее повторение через { $days } день.
        [few] Следующее повторение через { $days } дня.
       *[many] Следующее повторение через { $days } дней.
    }
practice-drop = Больше не спрашивать
practice-dropped = Эта позиция больше не появится.
practice-finished = На сегодня всё. Молодец!
practice-nothing = На сегодня заданий нет
practice-get-mistake = Загрузи свои партии и поработай над ошибками
practice-get-repertoire = Составь репертуар и повторяй дебюты
practice-more = Ещё новые позиции
practice-puzzles = Решать задачи
`,"../../../locale/messages/ru/puzzles.ftl":`## Rated puzzles

tactics-task = { WORD($side) } начинают. Найди лучший ход
tactics-after = Соперник сыграл { $move }.
tactics-go-on = Верно! Ответ: { $reply }. Продолжай.
tactics-solved = { $move } — решено!
tactics-skip = Пропустить
tactics-analyse = Анализировать
tactics-rated = Задача { $id }, рейтинг { $rating }
tactics-rated-about = Задача { $id }, рейтинг около { $rating }
tactics-unrated = Эта задача уже встречалась, поэтому рейтинг не изменится.
tactics-rating = Твой рейтинг
tactics-provisional = Для точности нужно решить ещё несколько задач.
tactics-was-solved = Задача { $id }, решена
tactics-was-failed = Задача { $id }, не решена
tactics-theme = Тема
tactics-themes = Темы задач
tactics-any-theme = Любая тема
tactics-level = Сложность
tactics-level-name =
    { $level ->
        [easiest] Самые лёгкие
        [easier] Полегче
        [harder] Потруднее
        [hardest] Самые трудные
       *[normal] Обычная
    }
tactics-sources = Какие задачи
tactics-source =
    { $source ->
        [shipped] От Ferz
        [made] Из твоих файлов
        [imported] Импортированные
       *[all] Все
    }
tactics-group =
    { $group ->
        [motif] Приёмы
        [mate] Маты
        [phase] Стадии
        [length] Длина
        [goal] Цели
       *[origin] Партии
    }
tactics-number = { $count }
tactics-count =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }
tactics-solved-of = Решено: { $solved } из { $attempted }
tactics-no-such = Такой задачи нет.
tactics-none = Таких задач пока нет.
tactics-add = Больше задач
tactics-add-about = Ferz находит задачи в любом PGN-файле с партиями и читает задачи lichess из CSV-файла.
tactics-choose-file = Выбрать файл
tactics-stop = Остановить
tactics-solve-them = Решать их
tactics-searched = Просмотрено партий: { $games }
tactics-added = Новых задач: { $added }. Уже были: { $known }. Не прочитано: { $bad }.
tactics-bad-line = В строке { $line } нет задачи с позицией и допустимыми ходами.
tactics-wrong-file = В этом файле нет ни партий в PGN, ни задач в CSV.
tactics-too-large = Файл слишком велик для браузера. Используй "ferz puzzles import" или "ferz puzzles make".

## Themes, by lichess's names

theme-advancedPawn = Продвинутая пешка
theme-attackingF2F7 = Атака на f2 или f7
theme-attraction = Завлечение
theme-capturingDefender = Уничтожение защитника
theme-castling = Рокировка
theme-clearance = Освобождение линии или поля
theme-collinearMove = Ход по той же линии
theme-defensiveMove = Защитный ход
theme-deflection = Отвлечение
theme-discoveredAttack = Вскрытое нападение
theme-discoveredCheck = Вскрытый шах
theme-doubleCheck = Двойной шах
theme-enPassant = Взятие на проходе
theme-exposedKing = Открытый король
theme-fork = Вилка
theme-hangingPiece = Фигура под боем
theme-interference = Перекрытие
theme-intermezzo = Промежуточный ход
theme-kingsideAttack = Атака на королевском фланге
theme-pin = Связка
theme-promotion = Превращение
theme-queensideAttack = Атака на ферзевом фланге
theme-quietMove = Тихий ход
theme-sacrifice = Жертва
theme-skewer = Сквозной удар
theme-trappedPiece = Ловля фигуры
theme-underPromotion = Слабое превращение
theme-xRayAttack = Рентген
theme-zugzwang = Цугцванг
theme-mate = Мат
theme-mateIn1 = Мат в 1 ход
theme-mateIn2 = Мат в 2 хода
theme-mateIn3 = Мат в 3 хода
theme-mateIn4 = Мат в 4 хода
theme-mateIn5 = Мат в 5 и более ходов
theme-anastasiaMate = Мат Анастасии
theme-arabianMate = Арабский мат
theme-backRankMate = Мат по последней горизонтали
theme-balestraMate = Мат «балестра»
theme-blindSwineMate = Мат ладьями по предпоследней
theme-bodenMate = Мат Бодена
theme-cornerMate = Мат в углу
theme-doubleBishopMate = Мат двумя слонами
theme-dovetailMate = Мат Коцио
theme-epauletteMate = Эполетный мат
theme-hookMate = Мат «крюк»
theme-killBoxMate = Мат «коробка»
theme-morphysMate = Мат Морфи
theme-operaMate = Оперный мат
theme-pillsburysMate = Мат Пильсбери
theme-smotheredMate = Спёртый мат
theme-swallowstailMate = Мат «ласточкин хвост»
theme-triangleMate = Мат «треугольник»
theme-vukovicMate = Мат Вуковича
theme-opening = Дебют
theme-middlegame = Миттельшпиль
theme-endgame = Эндшпиль
theme-pawnEndgame = Пешечный эндшпиль
theme-knightEndgame = Коневой эндшпиль
theme-bishopEndgame = Слоновый эндшпиль
theme-rookEndgame = Ладейный эндшпиль
theme-queenEndgame = Ферзевый эндшпиль
theme-queenRookEndgame = Эндшпиль с ферзём и ладьёй
theme-oneMove = Один ход
theme-short = Два хода
theme-long = Три хода
theme-veryLong = Четыре хода и больше
theme-equality = Уравнение
theme-advantage = Перевес
theme-crushing = Решающий перевес
theme-master = Партия мастера
theme-masterVsMaster = Мастер против мастера
theme-superGM = Мировая элита
`,"../../../locale/messages/ru/reasons.ftl":`### Почему ход хорош или плох.

## Части предложений

reason-piece =
    { $case ->
       *[subject] { WORD($piece) }
        [object] { WORD($piece, form: "acc") }
    } на { $square }
reason-comma = { $first }, { $second }
reason-and = { $first } и { $second }
reason-plain = { $head }.
reason-detail = { $head }: { $detail }.
reason-line = { $head }: { $line }.
reason-starting = { $head }, начиная с { $line }.
reason-stance =
    { $stance ->
       *[allows] Допускает
        [misses] Упускает
        [finds] Находит
    } { $what }

## Оценки

reason-level = позиция равная ({ $score })
reason-lead =
    у { WORD($side, form: "gen") } { $degree ->
       *[slight] небольшой перевес
        [clear] явный перевес
        [winning] выигранная позиция
    } ({ $score })
reason-forced-mate = у { WORD($side, form: "gen") } форсированный мат
reason-with = После { $line } { $standing }.
reason-now = Теперь { $standing }.
reason-best = Лучшим ходом был { $line }.

## Мат и ничья

reason-mate =
    мат в { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
reason-back-rank-mate = { reason-mate } по последней горизонтали
reason-draw =
    Допускает ничью { $rule ->
        [stalemate] патом
        [repetition] повторением позиции
        [fifty] по правилу пятидесяти ходов
       *[dead] в позиции, где мат невозможен
    }
reason-stalemate = Пат: { WORD($side, form: "dat") } не объявлен шах, и у них нет ходов.

## Тактика

reason-motif =
    { $tactic ->
        [fork] вилку
        [pin] связку
        [skewer] сквозной удар
        [discovered_attack] вскрытое нападение
        [double_check] двойной шах
        [removed_defender] уничтожение защитника
       *[promotion] превращение пешки
    }
reason-trap =
    { $stance ->
       *[allows] Позволяет поймать фигуру
        [misses] Упускает возможность поймать фигуру
        [finds] Находит способ поймать фигуру
    }
reason-material =
    { $stance ->
       *[allows] Теряет материал
        [misses] Упускает выигрыш материала
        [finds] Находит выигрыш материала
    }
reason-fork = после { $line } { $attacker } нападает на { $targets }
reason-pin = после { $line } { $pinned } под связкой, ведь позади стоит { $behind }
reason-pinned-guard = после { $line } { $pinned } не может бить на { $square }, ведь позади стоит { $behind }
reason-skewer = после { $line } { $attacker } нападает на { $front }, а позади стоит { $behind }
reason-discovery = после { $line } { $attacker } по открывшейся линии нападает на { $target }
reason-double-check = после { $line } { $checkers } шахуют одновременно
reason-trapped = после { $line } { $piece } под боем, и отступать некуда
reason-takes-guard = { $line } забирает фигуру, которая защищает { $guarded }
reason-threatens = после { $line } грозит { $mate }
reason-attacks = { $line } нападает на { $targets }
reason-attacks-shield = { $line } нападает на { $front }, а позади стоит { $behind }
reason-deflects = { $line } отвлекает { $guard } и оставляет { $guarded } без этого защитника
reason-free =
    { $stance ->
       *[misses] Не замечает
        [finds] Замечает
    }, что { $piece } без защиты.
reason-takeable =
    { $stance ->
       *[misses] Не замечает
        [finds] Замечает
    }, что можно выгодно взять { $piece }.
reason-hangs = Подставляет { $piece }: защиты там нет.
reason-undefended = Оставляет { $piece } без защиты.
reason-cheaper = Теперь { $attacker } берёт { $piece }.
reason-outnumbered = Оставляет { $piece } без достаточной защиты.
reason-bad-trade = Невыгодный размен на { $square }.
reason-no-recapture = Не бьёт в ответ: { $line } забирает { $piece }.

## Что выигрывается

reason-one = { WORD($piece, form: "acc") }
reason-several =
    { $piece ->
        [pawn]
            { $count } { $count ->
                [one] пешку
                [few] пешки
               *[many] пешек
            }
       *[other] { $count } { WORD($piece, form: "gen") }
    }
reason-for = { $won } за { $given }
reason-some-material = материал
reason-wins =
    { WORD($side) } { $mood ->
        [would] выиграли бы
       *[does] выигрывают
    } { $won }: { $line }.
reason-promotes =
    { WORD($side) } { $mood ->
        [would] провели бы
       *[does] проводят
    } пешку: { $line }.
reason-promotes-for =
    { WORD($side) } { $mood ->
        [would] провели бы
       *[does] проводят
    } пешку, отдав { $given }: { $line }.
reason-promotes-and-wins =
    { WORD($side) } { $mood ->
        [would] провели бы пешку и выиграли
       *[does] проводят пешку и выигрывают
    } { $won }: { $line }.
reason-counting = Это с учётом только что взятого.
reason-anyway = { WORD($side) } получают это и после { $line }, но в итоге выигрывают меньше.

## Тихие ошибки

reason-threat = Не замечает угрозу { $line }.
reason-better-plan = Упускает более сильный план
reason-king-attack = Допускает атаку на короля
reason-is-besieged =
    после { $line } { $piece } в опасности: на соседние поля нацелены { $count } { $count ->
        [one] фигура
        [few] фигуры
       *[many] фигур
    }, включая ферзя
reason-weak-king = Ослабляет короля
reason-is-bare = после { $line } { $piece } не прикрыт пешкой по вертикали «{ $file }»
reason-checks = Подставляет короля под шахи
reason-no-castling = Теряет право на рокировку
reason-passed-pawn = Допускает проходную пешку
reason-is-passed = после { $line } { $piece } становится проходной
reason-runner = Даёт ход проходной пешке
reason-is-far =
    после { $line } { $piece } в { $count ->
        [one] одном шаге
        [few] { $count } шагах
       *[many] { $count } шагах
    } от превращения
reason-weak-pawn = Ослабляет пешки
reason-is-doubled = после { $line } { $piece } сдвоена
reason-is-isolated = после { $line } { $piece } изолирована
reason-into-pin = Допускает связку
reason-passive = Оставляет фигуру пассивной
reason-is-shut-in = после { $line } { $piece } имеет не больше одного безопасного хода
reason-tempo = Позволяет прогнать фигуру
reason-invasion = Допускает вторжение
reason-has-entered = после { $line } { $piece } стоит в лагере соперника
reason-outpost = Отдаёт сильное поле
reason-is-outpost = после { $line } { $piece } недосягаем для пешек
reason-bishop-pair = Отдаёт пару слонов
reason-has-pair = после { $line } два слона только у { WORD($side, form: "gen") }
reason-pawn-ending = Переходит в пешечный эндшпиль
reason-queen-trade = Допускает размен ферзей

## Похвала

reason-sacrifice = Жертвует { $piece }: после { $line } { $standing }.
reason-mating-sacrifice = Жертвует { $piece }, и принятие жертвы ведёт к мату: { $line }.
reason-only-move = Единственный хороший ход: после следующего по силе, { $line }, { $standing }.
`,"../../../locale/messages/ru/repertoire.ftl":`### The repertoire, preparing for an opponent, and the tree under a position.

## The repertoire

repertoire-title-white = Твой репертуар за белых
repertoire-title-black = Твой репертуар за чёрных
repertoire-side = Твой цвет
repertoire-positions =
    { $count ->
        [one] { $count } позиция
        [few] { $count } позиции
       *[many] { $count } позиций
    }
repertoire-practise = Учить
repertoire-analyse = Анализ
repertoire-start = Начало
repertoire-usual-start = К начальной позиции
repertoire-views = Что показать
repertoire-tab-moves = Ходы
repertoire-tab-chapters = Главы
repertoire-tab-gaps = Пробелы
repertoire-tab-games = Партии
repertoire-tab-engine = Движок
repertoire-empty = Разыграй свои дебюты на доске и добавь их или импортируй файл PGN либо студию lichess. Файл можно перетащить сюда.
repertoire-own-moves = Твой ход
repertoire-reply-moves = Разобранные ответы
repertoire-own-none = Пока нет. Сделай ход и добавь его.
repertoire-reply-none = Пока нет.
repertoire-others = Ещё встречалось в партиях
repertoire-transposes = Перестановкой ведёт к твоим вариантам.
repertoire-warning = Оставлен как предостережение и не заучивается.
repertoire-add =
    { $count ->
        [one] Добавить { $count } ход
        [few] Добавить { $count } хода
       *[many] Добавить { $count } ходов
    }
repertoire-add-none = Добавить вариант
repertoire-comment = Заметка
repertoire-save = Сохранить
repertoire-delete = Удалить: { $name }
repertoire-deleted = Удалено: { $name }.
repertoire-rename = Переименовать: { $name }
repertoire-read = Открыть на доске анализа: { $name }
repertoire-new-chapter = Новая глава из этого варианта
repertoire-chapter-name = Название главы
repertoire-unnamed = Глава без названия
repertoire-more = Показать ещё
repertoire-import-added =
    { $count ->
        [one] Импортирована { $count } глава.
        [few] Импортировано { $count } главы.
       *[many] Импортировано { $count } глав.
    }
repertoire-import-extended =
    { $count ->
        [one] Дополнена { $count } глава.
        [few] Дополнено { $count } главы.
       *[many] Дополнено { $count } глав.
    }
repertoire-import-known =
    { $count ->
        [one] { $count } глава уже была.
        [few] { $count } главы уже были.
       *[many] { $count } глав уже было.
    }
repertoire-import-bad =
    { $count ->
        [one] { $count } глава пропущена.
        [few] { $count } главы пропущены.
       *[many] { $count } глав пропущено.
    }
repertoire-changed = Репертуар изменился в другом месте, и теперь это видно. Посмотри и попробуй снова.
repertoire-full = Ничего не добавлено: у репертуара есть пределы. Глав: { $chapters }. Ходов: { $moves }. Файл с целыми партиями импортируй в разделе «Партии».
repertoire-unreadable = Одна из глав повреждена или слишком велика, поэтому ничего не изменилось.

## Beside the stored games and the engine

repertoire-source = Какие партии учитывать
repertoire-own-games = Твои партии
repertoire-gaps-about = Самые частые ходы, на которые у тебя нет ответа.
repertoire-gaps-none = В сохранённых партиях нет ходов, которых не хватает твоим вариантам.
repertoire-sample = Учтены только последние добавленные партии: { $count }.
repertoire-share = { $share } в позиции
repertoire-player = Твоё имя в партиях
repertoire-games-none = Ни одна твоя партия этим цветом не совпала с репертуаром. Введи своё имя выше или загрузи партии:
repertoire-by-player = твоё отклонение
repertoire-by-opponent = отклонение соперника
repertoire-by-end = до конца варианта
repertoire-left-player = Твой ход { $move } вместо { $expected }
repertoire-left-opponent = Ход соперника { $move } вместо { $expected }
repertoire-left-end = Вариант закончился перед { $move }
repertoire-never-left = Партия закончилась в пределах репертуара
repertoire-newer = Новее
repertoire-older = Старше
repertoire-checked = Проверено ходов: { $checked } из { $moves }
repertoire-check = Проверить движком
repertoire-stop = Стоп
repertoire-sound = Среди проверенных ходов движок не нашёл плохих.
repertoire-fault = { $score } после { $refutation }. Лучше { $best } ({ $bestScore }).

## Preparing for an opponent

prepare-title = Подготовка к сопернику
prepare-about = По его сохранённым партиям: что он играет, где ошибается и где это пересекается с твоим репертуаром. Сначала импортируй его партии в разделе «Партии».
prepare-name = Имя соперника
prepare-side = Цвет соперника
prepare-all-games = Все сохранённые партии
prepare-since = С какого года (необязательно)
prepare-go = Подготовиться
prepare-change = Изменить
prepare-none-white = Нет партий, где «{ $name }» играет белыми.
prepare-none-black = Нет партий, где «{ $name }» играет чёрными.
prepare-as-white = { $name } белыми
prepare-as-black = { $name } чёрными
prepare-score = набирает { $share }
prepare-theirs = Что здесь играет соперник
prepare-against = Что здесь играли против него
prepare-no-moves = В первых двадцати ходах ни одна его партия отсюда не продолжается.
prepare-kept = Есть в твоём репертуаре
prepare-findings = Выводы
prepare-openings = Как он начинает
prepare-lines = Главные варианты
prepare-weaknesses = Где он набирает мало
prepare-weaknesses-about = Заметно ниже его обычного результата, от пяти партий. Что-то из этого случайно.
prepare-novelties = Где он уходит от теории
prepare-novelties-about = Теория — это дебюты с названиями и любая позиция из трёх других сохранённых партий.
prepare-faults = Привычки, которые не одобряет движок
prepare-uncovered = Чего не хватает твоему репертуару
prepare-surprises = Твои ходы, которых он не встречал
prepare-no-repertoire = Создай репертуар, чтобы увидеть, где он пересекается с его партиями.

## The tree that grows under a position

tree-none = Вырасти дерево из этой позиции: Ferz продлевает самые важные варианты и сохраняет всё найденное. Работа продолжится, даже если закрыть вкладку.
tree-not-here = Здесь у дерева пока нет ходов.
tree-grow = Растить
tree-time = Как долго
tree-effort = Усилие на позицию
tree-quick = Быстро
tree-normal = Обычно
tree-deep = Глубоко
tree-growing = Растёт: +{ $count }, ещё { $time }.
tree-root = К корню
tree-positions =
    { $count ->
        [one] Изучена { $count } позиция
        [few] Изучено { $count } позиции
       *[many] Изучено { $count } позиций
    }
tree-preferred = Предпочесть { $move }
tree-ignored = Не учитывать { $move }
tree-add-line = Добавить этот вариант в дерево
`,"../../../locale/messages/ru/review.ftl":`### Разбор партии, задачи из неё и отчёты без сервера.

review-working = Идёт разбор партии…
review-stopped = Разбор остановлен.
review-nothing = Пока нет партии для разбора.
review-no-moves = В этой партии нет ходов.
review-help = Листай стрелками или выбери ход или точку на графике.
review-side = { WORD($side) }
review-percent = { $number }%
review-accuracy = точность
review-graph = Шансы белых на победу по ходу партии
review-phase =
    { $phase ->
        [opening] Дебют
        [middlegame] Миттельшпиль
       *[endgame] Эндшпиль
    }
review-remarks = Оценка хода
review-count-brilliant =
    { $count } { $count ->
        [one] блестящий ход
        [few] блестящих хода
       *[many] блестящих ходов
    }
review-count-great =
    { $count } { $count ->
        [one] сильный ход
        [few] сильных хода
       *[many] сильных ходов
    }
review-count-inaccuracy =
    { $count } { $count ->
        [one] неточность
        [few] неточности
       *[many] неточностей
    }
review-count-mistake =
    { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    }
review-count-blunder =
    { $count } { $count ->
        [one] зевок
        [few] зевка
       *[many] зевков
    }
review-is-book = { $move } — ход из теории
review-is-forced = { $move } — вынужденный ход
review-is-brilliant = { $move } — блестящий ход
review-is-great = { $move } — сильный ход
review-is-best = { $move } — лучший ход
review-is-good = { $move } — хороший ход
review-is-inaccuracy = { $move } — неточность
review-is-mistake = { $move } — ошибка
review-is-blunder = { $move } — зевок
review-was-best = Лучшим ходом был { $move } ({ $score }).
review-cost =
    { $move } снижает шансы на победу на { $count } { $count ->
        [one] пункт
        [few] пункта
       *[many] пунктов
    }.
review-line-why = Почему
review-line-better = Лучше
review-next-fault = К ошибке
review-practise = Задачи за { WORD($side, form: "gen") }
review-analyse = Анализ
review-download = Скачать

## Задачи

puzzle-title = Учись на своих ошибках
puzzle-working = Составляем задачи…
puzzle-none = Из этой партии задач не получилось: ни в одной из ошибок лучший ход не давал явной победы или спасения.
puzzle-back = Назад к разбору
puzzle-goal-win = { WORD($side) } начинают и выигрывают
puzzle-goal-save = { WORD($side) } начинают и спасаются
puzzle-task = В партии было { $move } – найди ход лучше.
puzzle-best = { $move } — лучший ход
puzzle-as-good = { $move } — тоже хороший ход
puzzle-wrong = { $move } не подходит. Попробуй ещё.
puzzle-same = { $move } — это ход из партии. Попробуй ещё.
puzzle-illegal = Такого хода здесь нет, или запись неоднозначна.
puzzle-hint = Подсказка
puzzle-hint-given = Пойди фигурой с { $square }.
puzzle-solution = Решение
puzzle-next = Дальше
puzzle-game = Посмотреть в партии
puzzle-game-against = Посмотреть в партии (соперник: { $name })
puzzle-number = Задача { $number } из { $total }
puzzle-solved = решено: { $count }
puzzle-all-solved = все решены!
puzzle-outcome =
    Задача { $number }: { $outcome ->
        [solved] решена
        [helped] решена с помощью
        [shown] решение показано
        [tried] начата
       *[new] новая
    }

## Отчёты

report-credit = Разбор: { $engine }. Доска — chessground, фигуры — Colin M. L. Burnett, лицензия GPL.
report-all-games = Все партии
report-games = Разобранные партии
report-habits-of = { $name }: привычки и задачи
report-game = Партия
report-game-count = Партии
report-players = Белые и чёрные
report-result = Итог
report-accuracy = Точность
report-faults =
    { $fault ->
        [inaccuracy] Неточности
        [mistake] Ошибки
       *[blunder] Зевки
    }
report-course = Ход игры
report-opening = Дебют
report-record =
    { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    } (+{ $wins } ={ $draws } −{ $losses })
report-mean-accuracy = средняя точность { $accuracy }
report-costliest = Это самые дорогие ошибки из { $total }.
report-error-means = Здесь учтены ошибки и зевки.
report-by-cause = По причинам
report-by-phase = По стадиям
report-by-clock = По остатку времени
report-by-opening = По дебютам
report-allowed = Допущено
report-missed = Упущено
report-moves = Ходы
report-errors = Ошибки
report-rate = На 100 ходов
report-tactic =
    { $tactic ->
        [hanging_piece] Фигура под боем
        [hanging_pawn] Пешка под боем
        [bad_trade] Невыгодный размен
        [fork] Вилка
        [pin] Связка
        [skewer] Сквозной удар
        [discovered_attack] Вскрытое нападение
        [double_check] Двойной шах
        [trapped_piece] Ловля фигуры
        [removed_defender] Уничтожение защитника
        [back_rank_mate] Мат по последней горизонтали
        [mate] Мат
        [promotion] Превращение
        [stalemate] Пат
       *[material] Другой выигрыш материала
    }
report-flaw =
    { $flaw ->
        [threat] Незамеченная угроза
        [king_safety] Безопасность короля
        [passed_pawn] Проходная пешка
        [weak_pawn] Слабая пешка
        [passive_piece] Пассивная фигура
        [active_piece] Сильное поле
       *[exchange] Ошибочный размен
    }
report-unexplained = Причина не найдена
report-time-left =
    { $range ->
        [0] Меньше 10 секунд
        [1] От 10 до 30 секунд
        [2] От 30 до 60 секунд
        [3] От 1 до 3 минут
        [4] От 3 до 10 минут
       *[5] 10 минут и больше
    }
report-opening-as = { $opening }, { WORD($side, form: "ins") }
report-no-opening = Дебют без названия
`,"../../../locale/messages/ru/rules.ftl":`### The rules of the variants.

rules-play = Играть: { WORD($variant) }
rules-link = Правила
rules-chess960-summary = Фигуры первой горизонтали перемешаны.
rules-chess960-1 = Фигуры за пешками стоят в одной из 960 расстановок, одинаковой для обеих сторон.
rules-chess960-2 = Чтобы рокировать, поставь короля на его ладью. Они встанут туда же, куда и в обычных шахматах.
rules-chess960-3 = Всё остальное — как в обычных шахматах.
rules-antichess-summary = Чтобы выиграть, отдай все фигуры.
rules-antichess-1 = Ты выигрываешь, когда у тебя не осталось фигур или ходов.
rules-antichess-2 = Если можно бить, бить обязательно. Из нескольких взятий можно выбрать любое.
rules-antichess-3 = Король — обычная фигура: нет ни шаха, ни рокировки, а пешка может стать королём.
rules-antichess-4 = Троекратное повторение позиции или пятьдесят ходов без взятий и ходов пешкой — ничья. Ничья и тогда, когда остались только слоны, которые не могут встретиться.
rules-chaturanga-summary = Предок шахмат, с боевыми слонами.
rules-chaturanga-1 = Выигрывает тот, кто поставил мат или оставил соперника без ходов. Одинокий король играет дальше.
rules-chaturanga-2 = Король, ладьи и кони ходят как в шахматах. Рокировки нет.
rules-chaturanga-3 = Троекратное повторение позиции или семьдесят ходов без взятий и ходов пешкой — ничья.
rules-chaturanga-queen = Советник, в записи Q, ходит на одно поле по диагонали.
rules-chaturanga-bishop = Слон, в записи B, прыгает ровно на два поля по диагонали через любую фигуру.
rules-chaturanga-pawn = Пешка никогда не ходит на два поля, а на последней горизонтали становится советником.
rules-raumschach-summary = Шахматы в трёх измерениях.
rules-raumschach-1 = Пять досок — это уровни куба, от A внизу до E наверху. Поле называют по уровню, вертикали и горизонтали, например Cc3, а ход — по двум его полям.
rules-raumschach-2 = Выигрывает мат. Нет ни рокировки, ни двойного хода пешки, ни взятия на проходе.
rules-raumschach-3 = Пат, два одиноких короля, троекратное повторение позиции и пятьдесят ходов без взятий и ходов пешкой — ничья.
rules-raumschach-rook = Ладья меняет что-то одно: уровень, вертикаль или горизонталь. Она идёт через грани своей клетки.
rules-raumschach-bishop = Слон одинаково меняет две из этих координат: он идёт через рёбра.
rules-raumschach-unicorn = Единорог одинаково меняет все три: он идёт через вершины.
rules-raumschach-queen = Ферзь ходит как любая из этих трёх фигур, а король — на один шаг в тех же направлениях.
rules-raumschach-knight = Конь прыгает на две клетки по одной оси и на одну по другой.
rules-raumschach-pawn = Пешка идёт на одну горизонталь вперёд или на один уровень к сопернику. С Cc3 белая пешка бьёт на Cb4, Cd4, Db3, Dd3 и Dc4. На горизонтали, где начинал король соперника, она превращается в любую фигуру, кроме короля.
`,"../../../locale/messages/ru/shell.ftl":`### What surrounds every page, and the board.

shell-play = Игра
shell-learn = Уроки
shell-coach = Тренер
shell-coach-coach = Главная
shell-coach-practice = Занятие
shell-coach-insights = Статистика
shell-coach-puzzles = Задачи
shell-coach-repertoire = Репертуар
shell-analysis = Анализ
shell-games = Партии
shell-new-game = Новая партия
shell-you = Ты
shell-settings = Настройки
shell-language = Язык
shell-language-auto = Как в браузере
shell-model-written = Переводы написаны языковой моделью и могут содержать ошибки.
shell-theme = Тема
shell-theme-auto = Как в системе
shell-theme-light = Светлая
shell-theme-dark = Тёмная
shell-sound = Звук
shell-close = Закрыть
shell-cancel = Отмена
shell-undo = Отменить
shell-back = Назад
shell-retry = Повторить
shell-loading = Загрузка…
shell-error = Не получилось
shell-no-such-page = Такой страницы нет.
shell-not-sent = Ferz не смог это прочитать.
shell-unexpected = На странице произошёл сбой. Обнови её: твоя работа сохранена.
shell-connection-lost = Нет связи… «ferz serve» ещё работает?
shell-connection-locked = Открой полный адрес, который показал «ferz serve».

## The board

board-label = Шахматная доска. Стрелки выбирают поле, Enter берёт и ставит фигуру.
board-cube-label = Пять уровней. Стрелки выбирают поле, Page Up и Page Down меняют уровень.
board-cube-legend = A — низ куба, E — верх. Укажи на поле, чтобы увидеть поля над ним и под ним.
board-level = Уровень { $level }
board-piece = { WORD($piece, form: "gender") ->
    [feminine] { WORD($colour, form: "feminine") }
   *[masculine] { WORD($colour, form: "masculine") }
} { WORD($piece) }
board-promote = Превратить в { WORD($piece, form: "acc") }
board-picked-up = Выбрана фигура на { $square }
board-flip = Перевернуть доску
board-first = Начало партии
board-previous = Предыдущий ход
board-next = Следующий ход
board-last = Последний ход
board-moves = Ходы
board-type-move = Введи ход
`,"../../../locale/messages/ru/words.ftl":`### Фигуры, стороны и варианты, для WORD(). Обращение на «ты».

word-pawn = пешка
    .gen = пешки
    .dat = пешке
    .acc = пешку
    .ins = пешкой
    .your = твоя пешка
    .your-gen = твоей пешки
    .your-acc = твою пешку
    .plural = пешки
    .gender = feminine
word-knight = конь
    .gen = коня
    .dat = коню
    .acc = коня
    .ins = конём
    .your = твой конь
    .your-gen = твоего коня
    .your-acc = твоего коня
    .plural = кони
    .gender = masculine
word-bishop = слон
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
    .your = твой слон
    .your-gen = твоего слона
    .your-acc = твоего слона
    .plural = слоны
    .gender = masculine
word-rook = ладья
    .gen = ладьи
    .dat = ладье
    .acc = ладью
    .ins = ладьёй
    .your = твоя ладья
    .your-gen = твоей ладьи
    .your-acc = твою ладью
    .plural = ладьи
    .gender = feminine
word-queen = ферзь
    .gen = ферзя
    .dat = ферзю
    .acc = ферзя
    .ins = ферзём
    .your = твой ферзь
    .your-gen = твоего ферзя
    .your-acc = твоего ферзя
    .plural = ферзи
    .gender = masculine
word-king = король
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
    .your = твой король
    .your-gen = твоего короля
    .your-acc = твоего короля
    .plural = короли
    .gender = masculine
word-unicorn = единорог
    .gen = единорога
    .dat = единорогу
    .acc = единорога
    .ins = единорогом
    .your = твой единорог
    .your-gen = твоего единорога
    .your-acc = твоего единорога
    .plural = единороги
    .gender = masculine
word-elephant = слон
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
    .your = твой слон
    .your-gen = твоего слона
    .your-acc = твоего слона
    .plural = слоны
    .gender = masculine
word-ferz = советник
    .gen = советника
    .dat = советнику
    .acc = советника
    .ins = советником
    .your = твой советник
    .your-gen = твоего советника
    .your-acc = твоего советника
    .plural = советники
    .gender = masculine
word-white = Белые
    .the = белые
    .gen = белых
    .dat = белым
    .acc = белых
    .ins = белыми
    .masculine = белый
    .feminine = белая
word-black = Чёрные
    .the = чёрные
    .gen = чёрных
    .dat = чёрным
    .acc = чёрных
    .ins = чёрными
    .masculine = чёрный
    .feminine = чёрная

word-chess = Шахматы
word-chess960 = Шахматы-960
word-antichess = Поддавки
word-chaturanga = Чатуранга
word-raumschach = Раумшах

piece-on-square = { CAPITAL(WORD($piece)) } на { $square }
`}),function(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=b(x,{children:[t]}),a=[],o=[],oe(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),le(a,n.__k,o),n.__k.props.children=null}(U(function(){let{number:e,name:t,path:n,query:r}=rs.value;return ev(wd),U(wx,{home:`#/play`,links:f5.map(e=>U(`a`,{href:`#/${e}`,"aria-current":p5.get(t)?.[1]===e?`page`:void 0,children:B(`shell-${e}`)},e)),badge:U(o5,{}),onProfiles:i5,children:[U(Tx,{}),n5.value?U(s5,{}):U(m5,{name:t,path:n,query:r},e),U(u5,{}),U(Td,{})]})},{}),document.body);