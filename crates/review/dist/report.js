var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(e,t,n){var r,i,a,o={},s=arguments.length;for(a in t)a==`key`?r=t[a]:a==`ref`&&typeof e!=`function`?i=t[a]:o[a]=t[a];return s>2&&(o.children=s>3?g.call(arguments,2):n),b(e,o,r,i,null)}function b(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function x(e){return e.children}function S(e,t){this.props=e,this.context=t,this.__g=0}function C(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&C(e.__,e.__i+1)}function w(t){(8&t.__g||(t.__g|=8,r.push(t),a++))&&i==e.debounceRendering||((i=e.debounceRendering)||queueMicrotask)(T)}function T(){try{for(var t,n,s,c,l,u,f,p=1;r.length;)if(e.__k&&e.__k(),r.length>p&&r.sort(o),t=r.shift(),p=r.length,t&&8&t.__g&&(l=t.__P)&&(c=(n=t.__v).__e,u=[],f=[],(s=_({constructor:d},n)).__v=n.__v+1,e.vnode&&e.vnode(s),O(l,s,n,t.__n,l.namespaceURI,32&n.__u?[c]:null,u,c||C(n),32&n.__u,f),s.__v=n.__v,s.__.__k[s.__i]=s,se(u,s,f),n.__=n.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(a=r.length)&&(i||queueMicrotask)(T)}}function ee(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=E(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=O(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&k(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=te(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function E(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,y=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=b(null,o):h(o)?o=S[a]=b(x,{children:o}):o.constructor===d&&o.__b?o=S[a]=b(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=D(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,y=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(y){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=C(s)),le(s,s));return r}function te(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=te(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=C(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function D(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function ne(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function re(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||ne(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||ne(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=u[t]||(u[t]=ie(t)),(e.__a||={})[t]=l,a=t!=(t=t.replace(c,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function ie(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[s]==null)n[s]=l++;else if(n[s]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function O(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,b,w,T,E,te,D,ne,re,ie,O,se,k,A,j=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=ae(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof j==`function`){h=s.length;try{if(T=n.props,E=(f=j.prototype)&&f.render,te=(f=j.contextType)&&i[f.__c],D=f?te?te.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(E?n.__c=g=new j(T,D):(n.__c=g=new S(T,D),g.constructor=j,g.render=ue),te&&te.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),E&&(g.__s||(g.__s=g.state),j.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,j.getDerivedStateFromProps(T,g.__s)))),y=g.props,b=g.state,g.__v=n,r.__c){if(T!==y&&E&&!j.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(T,D),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(T,g.__s,D)){n.__v!=r.__v&&(g.props=T,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=C(r);break e}g.componentWillUpdate&&g.componentWillUpdate(T,g.__s,D),E&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,b,w)})}else E&&!j.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),E&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=D,g.props=T,g.__P=t,g.__g&=-5,ne=e.__r,re=E?1:25;do g.__g&=-9,ne&&ne(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--re);E&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),E&&r.__c&&g.getSnapshotBeforeUpdate&&(w=g.getSnapshotBeforeUpdate(y,b)),ie=f&&f.type===x&&f.key==null?f.props.children:f,T.__P&&(f=c,a=(t=T.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&le(e,e)}),r.__k=null),c=r.__k&&C(r,0)),c=ee(t,ie,n,r,i,a,o,s,c,l,u),T.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(k=o.indexOf(c||void 0))||(k=o.length);(A=o[k-1])&&A.nodeType==8;)k--;for(;k<o.length;k++)if(A=o[k]){if(o[k]=null,O){if(A==se)break}else{if(A.nodeType!=8)break;A.data.startsWith(`$s`)&&(se=ae(O=A))}}}if(!O){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;O=c}(f=ae(O=n.__c.__z||(n.__c.__z=O)))?(n.__e=O,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||oe(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=ce(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function ae(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function oe(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(oe))}function se(t,n,r){for(var i=0;i<r.length;)k(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function ce(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,x,S,w=r.props||f,T=n.props,E=n.type;if(E==`svg`?a=`http://www.w3.org/2000/svg`:E==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(E?y.localName==E:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!E)return S.createTextNode(T);t=S.createElementNS(a,E,T.is?T:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(E){if(u=E==`template`&&t.content||t,o=E==`textarea`&&T.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(w={},d=0;d<t.attributes.length;d++)w[(y=t.attributes[d]).name]=y.value;for(d in w)y=w[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in T||d==`value`&&`defaultValue`in T||d==`checked`&&`defaultChecked`in T||re(t,d,null,y,a);for(d in T)y=T[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?x=y:c&&typeof y!=`function`||w[d]===y||re(t,d,y,w[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(E==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(E))&&(a=`http://www.w3.org/1999/xhtml`),ee(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&C(r,0),c,l),o&&o.some(v)),c&&E!=`textarea`||(d=`value`,E==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(E!=`progress`||b)||re(t,d,b,w[d],a),d=`checked`,x!=null&&x!=t[d]&&re(t,d,x,w[d],a))}else w===T||c&&t.data==T||(t.data=T);return t}function k(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function le(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||k(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&le(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=ae(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function ue(e,t,n){return this.constructor(e,n)}e={__e:function(e,t,n,r){for(var i,o,s;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(o.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(t){e=t}}throw a=0,e}},t=0,n=function(e){return e!=null&&e.constructor===d},S.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),w(this)))},S.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),w(this))},S.prototype.render=x,r=[],a=0,o=function(e,t){return e.__v.__b-t.__v.__b},s=Symbol(),c=/(PointerCapture)$|Capture$/i,l=0,u={};var A,j,de,fe=Object.is,pe=0,me=[],he=[],M=e,ge=M.__r,_e=M.diffed,et=M.__c,tt=M.unmount;function nt(e){var t=A++;M.__h&&M.__h(j,t,pe||e),pe=0;var n=j.__H||(j.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function rt(e){return pe=1,it(gt,e)}function it(e,t,n){var r,i=nt(2);return i.t=e,i.__c||(i.__=[n?n(t):gt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);fe(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=j,j.__f||(j.__f=!0,j.shouldComponentUpdate=(r=j.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,fe(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function at(e,t){var n=nt(3);!M.__s&&ht(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,j.__H.__h.push(n))}function N(e,t){var n=nt(4);!M.__s&&ht(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,j.__h.push(n))}function P(e){return pe=5,ot(function(){return{current:e}},[])}function ot(e,t){var n=nt(7);return ht(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function st(){for(var e=nt(11),t=j.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function ct(e){for(var t,n=[],r=function(){try{pt(t)}catch(r){e?M.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=he.shift();)r();he=n}function lt(){var e;do for(ct(1);e=me.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(pt),t.__h.some(mt),t.__h=[]}catch(n){t.__h=[],M.__e(n,e.__v)}}while(he.length)}M.__k=ct,M.__r=function(e){ge&&ge(e);var t=e.__c,n=t.__H;n&&(j==t?t.__h=[]:(n.__h.some(pt),n.__h.some(mt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),j=t,A=0},M.diffed=function(e){_e&&_e(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ft(me.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),j=null},M.__c=function(e,t){t.some(function(e){try{e.__h.some(pt),e.__h=e.__h.filter(function(e){return!e.__||mt(e)})}catch(t){e.__h=[function(){throw t}]}}),et&&et(e,t)},M.unmount=function(e){tt&&tt(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,ft(he.push(r))}else pt(r)}catch(e){t=e}}),r.__H=void 0,t&&M.__e(t,r.__v))};var ut=typeof requestAnimationFrame==`function`;function dt(e){var t=function(){clearTimeout(n),ut&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=ut&&requestAnimationFrame(t)}function ft(e){e!=1&&de==M.requestAnimationFrame||((de=M.requestAnimationFrame)||dt)(lt)}function pt(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function mt(e){e.__c=e.__()}function ht(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!fe(t,e[n])})}function gt(e,t){return typeof t==`function`?t(e):t}var _t=Symbol.for(`preact-signals`);function en(){if(I>1)I--;else{var e,t=!1;for((function(){var e=ln;for(ln=void 0;e!==void 0;){var t=e.S;if(t.v===e.v)for(var n=t.t;n!==void 0;n=n.x)n.i===e.i&&(n.i=t.i);e=e.o}})();an!==void 0;){var n=an;for(an=void 0,on++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&pn(n))try{n.c()}catch(n){t||=(e=n,!0)}n=r}}if(on=0,I--,t)throw e}}function tn(e){if(I>0)return e();cn=++sn,I++;try{return e()}finally{en()}}var nn,F=void 0;function rn(e){var t=F,n=nn;nn=F=void 0;try{return e()}finally{F=t,nn=n}}var an=void 0,I=0,on=0,sn=0,cn=0,ln=void 0,un=0;function dn(e){if(F!==void 0){var t=e.n;if(t===void 0||t.t!==F)return t={i:0,S:e,p:F.s,n:void 0,t:F,e:void 0,x:void 0,r:t},F.s!==void 0&&(F.s.n=t),F.s=t,e.n=t,32&F.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=F.s,t.n=void 0,F.s.n=t,F.s=t),t}}function L(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}L.prototype.brand=_t,L.prototype.h=function(){return!0},L.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n===void 0?rn(function(){var e;(e=t.W)==null||e.call(t)}):n.e=e)},L.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&rn(function(){var e;(e=t.Z)==null||e.call(t)}))}},L.prototype.subscribe=function(e){var t=this;return R(function(){var n=t.value;rn(function(){return e(n)})},{name:`sub`})},L.prototype.valueOf=function(){return this.value},L.prototype.toString=function(){return this.value+``},L.prototype.toJSON=function(){return this.value},L.prototype.peek=function(){var e=this;return rn(function(){return e.value})},Object.defineProperty(L.prototype,"value",{get:function(){var e=dn(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(on>100)throw Error(`Cycle detected`);{let e=this;I!==0&&on===0&&e.l!==cn&&(e.l=cn,ln={S:e,v:e.v,i:e.i,o:ln})}this.v=e,this.i++,un++,I++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{en()}}}});function fn(e,t){return new L(e,t)}function pn(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function mn(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function hn(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function gn(e,t){L.call(this,void 0,t),this.x=e,this.s=void 0,this.g=un-1,this.f=4}gn.prototype=new L,gn.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===un))return!0;if(this.g=un,this.f|=1,this.i>0&&!pn(this))return this.f&=-2,!0;var e=F;try{mn(this),F=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(e){this.v=e,this.f|=16,this.i++}return F=e,hn(this),this.f&=-2,!0},gn.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}L.prototype.S.call(this,e)},gn.prototype.U=function(e){if(this.t!==void 0&&(L.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}},gn.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}},Object.defineProperty(gn.prototype,"value",{get:function(){if(1&this.f)throw Error(`Cycle detected`);var e=dn(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function _n(e,t){return new gn(e,t)}function er(e){var t=e.j;if(e.j=void 0,typeof t==`function`){I++;var n=F;F=void 0;try{t()}catch(t){throw e.x=void 0,e.f&=-2,e.f|=8,tr(e),t}finally{F=n,en()}}}function tr(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,er(e)}function nr(e){if(F!==this)throw Error(`Out-of-order effect`);hn(this),F=e,this.f&=-2;try{8&this.f&&tr(this)}finally{en()}}function rr(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,nn&&nn.push(this)}rr.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t==`function`&&(this.j=t)}finally{e()}},rr.prototype.S=function(){if(1&this.f)throw Error(`Cycle detected`);this.f|=1,this.f&=-9,er(this),mn(this),I++;var e=F;return F=this,nr.bind(this,e)},rr.prototype.N=function(){2&this.f||(this.f|=2,this.u=an,an=this)},rr.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||tr(this)},rr.prototype.dispose=function(){this.d()};function R(e,t){var n=new rr(e,t);try{n.c()}catch(e){throw n.d(),e}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var ir,ar,or=typeof window<`u`&&!!window.__PREACT_SIGNALS_DEVTOOLS__,sr=[];R(function(){ir=this.N})();function cr(t,n){e[t]=n.bind(null,e[t]||function(){})}function lr(e){if(ar){var t=ar;ar=void 0,t()}ar=e&&e.S()}function ur(e){var t=this,r=e.data,i=fr(r);i.name=`ReactiveDom`,i.value=r;var a=ot(function(){for(var e=t,r=t.__v;r=r.__;)if(r.__c){r.__c.__$f|=4;break}var a=_n(function(){var e=i.value.value;return e===0?0:!0===e?``:e||``}),o=_n(function(){return!Array.isArray(a.value)&&!n(a.value)}),s=R(function(){if(this.N=hr,o.value){var t=a.value;e.__v&&e.__v.__e&&e.__v.__e.nodeType===3&&(e.__v.__e.data=t)}}),c=t.__$u.d;return t.__$u.d=function(){s(),c.call(this)},[o,a]},[]),o=a[0],s=a[1];return o.value?s.peek():s.value}ur.displayName=`ReactiveTextNode`,Object.defineProperties(L.prototype,{constructor:{configurable:!0,value:y(x,null).constructor},type:{configurable:!0,value:ur},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}}),cr(`__b`,function(e,t){if(lr(),typeof t.type==`string`){var n,r=t.props;for(var i in r)if(i!==`children`){var a=r[i];a instanceof L&&(n||(t.__np=n={}),n[i]=a,r[i]=a.peek())}}e(t)}),cr(`__r`,function(e,t){if(e(t),t.type!==x){lr();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=function(e,t){var n;return R(function(){n=this},{name:t}),n.c=e,n}(function(e){return function(){var t;or&&((t=this.y)==null||t.call(this)),e.__$f|=1,e.setState({})}}(r),typeof t.type==`function`?t.type.displayName||t.type.name:``))),lr(n)}}),cr(`__e`,function(e,t,n,r){lr(),e(t,n,r)}),cr(`diffed`,function(e,t){lr();var n;if(typeof t.type==`string`&&(n=t.__e)){var r=t.__np,i=t.props,a=n.U;if(a)for(var o in a){var s=a[o];s===void 0||r&&o in r||(s.d(),a[o]=void 0)}if(r)for(var c in a||(a={},n.U=a),r){var l=a[c],u=r[c];l===void 0?(l=dr(n,c,u,i),a[c]=l):l.o(u,i)}}e(t)});function dr(e,t,n,r){var i=t in e&&e.ownerSVGElement===void 0,a=fn(n);return{o:function(e,t){a.value=e,r=t},d:R(function(){this.N=hr;var n=a.value.value;r[t]!==n&&(r[t]=n,i?e[t]=n:n!=null&&(!1!==n||t[4]===`-`)?e.setAttribute(t,n):e.removeAttribute(t))})}}cr(`unmount`,function(e,t){if(typeof t.type==`string`){var n=t.__e;if(n){var r=n.U;if(r)for(var i in n.U=void 0,r){var a=r[i];a&&a.d()}}var o=t.__np;if(o){var s=t.props;for(var c in o)s[c]=o[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var u=l.__$u;u&&(l.__$u=void 0,u.d());var d=l.__$m;if(d){l.__$m=void 0;for(var f;f=d.pop();)f[Symbol.dispose]&&f[Symbol.dispose]()}}}e(t)}),cr(`__k`,function(e){return rn(e)}),cr(`__h`,function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)}),S.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var i in t)return!0;if(this.__f||typeof this.u==`boolean`&&!0===this.u){var a=2&this.__$f;if(!(r||a||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var o in e)if(o!==`__source`&&e[o]!==this.props[o])return!0;for(var s in this.props)if(!(s in e))return!0;return!1};function fr(e,t){return ot(function(){return fn(e,t)},[])}var pr=function(e){queueMicrotask(function(){queueMicrotask(e)})};function mr(){tn(function(){for(var e;e=sr.shift();)ir.call(e)})}function hr(){sr.push(this)===1&&(e.requestAnimationFrame||pr)(mr)}var gr=new Map(Object.entries({q:`queen`,n:`knight`,r:`rook`,b:`bishop`,u:`unicorn`,k:`king`,p:`pawn`}));function _r(e,t){let n=t?.fen??e;return{fen:n,turn:n.includes(` w `)?`white`:`black`,check:/[+#]$/.test(t?.san??``),legal:[]}}function ei(e){let t=e.split(` `),n=t[1]===`b`;return{isWhite:n,number:Number(t.at(-1))-+!n}}function ti(e,t){let{isWhite:n,number:r}=ei(e.fen);return n?`${r}. ${e.san}`:t?`${r}… ${e.san}`:e.san}function ni(e,t,n){return{orig:e.from,dest:e.to,brush:t,modifiers:n?{lineWidth:n}:void 0}}var ri=[`white`,`black`],ii=[`a`,`b`,`c`,`d`,`e`,`f`,`g`,`h`],ai=[`1`,`2`,`3`,`4`,`5`,`6`,`7`,`8`],oi=[...ai].reverse(),si=ii.flatMap(e=>ai.map(t=>e+t)),ci=e=>e.every(e=>e>=0&&e<=7)?si[8*e[0]+e[1]]:void 0,li=e=>ci(e),z=e=>[e.charCodeAt(0)-97,e.charCodeAt(1)-49],ui=si.map(z),di=si.map((e,t)=>({key:e,pos:ui[t]}));function fi(e){let t,n=()=>(t===void 0&&(t=e()),t);return n.clear=()=>{t=void 0},n}var pi=()=>{let e;return{start(){e=performance.now()},cancel(){e=void 0},stop(){if(!e)return 0;let t=performance.now()-e;return e=void 0,t}}},mi=e=>e===`white`?`black`:`white`,hi=(e,t)=>(e[0]-t[0])**2+(e[1]-t[1])**2,gi=(e,t)=>e.role===t.role&&e.color===t.color,_i=(e,t)=>e[0]===t[0]&&e[1]===t[1],ea=e=>(t,n)=>[(n?t[0]:7-t[0])*e.width/8,(n?7-t[1]:t[1])*e.height/8],B=(e,t)=>{e.style.transform=`translate(${t[0]}px,${t[1]}px)`},ta=(e,t,n=1)=>{e.style.transform=`translate(${t[0]}px,${t[1]}px) scale(${n})`},na=(e,t)=>{e.style.visibility=t?`visible`:`hidden`},ra=e=>{if(e.clientX||e.clientX===0)return[e.clientX,e.clientY];if(e.targetTouches?.[0])return[e.targetTouches[0].clientX,e.targetTouches[0].clientY]},ia=fi(()=>!(`ontouchstart`in window)&&[`macintosh`,`firefox`].every(e=>navigator.userAgent.toLowerCase().includes(e))),aa=e=>e.button===2&&!(e.ctrlKey&&ia()),V=(e,t)=>{let n=document.createElement(e);return t&&(n.className=t),n};function oa(e,t,n){let r=z(e);return t||(r[0]=7-r[0],r[1]=7-r[1]),[n.left+n.width*r[0]/8+n.width/16,n.top+n.height*(7-r[1])/8+n.height/16]}var sa=(e,t)=>Math.abs(e-t),ca=(e,t,n,r)=>sa(e,n)*sa(t,r)===2,la=(e,t,n,r)=>e===n!=(t===r),ua=(e,t,n,r)=>sa(e,n)===sa(t,r)&&e!==n,da=(e,t,n,r)=>la(e,t,n,r)||ua(e,t,n,r),fa=(e,t,n,r)=>Math.max(sa(e,n),sa(t,r))===1,pa=(e,t,n,r,i)=>{let a=i?1:-1;return e===n&&(r===t+a||r===t+2*a&&(i?t<=1:t>=6))},ma=(e,t,n,r)=>{let i=n-e,a=r-t;if(i&&a&&Math.abs(i)!==Math.abs(a))return[];let o=Math.sign(i),s=Math.sign(a),c=[],l=e+o,u=t+s;for(;l!==n||u!==r;)c.push([l,u]),l+=o,u+=s;return c.map(ci).filter(e=>e!==void 0)},ha=e=>sa(e.orig.pos[0],e.dest.pos[0])<=1&&(sa(e.orig.pos[0],e.dest.pos[0])===1?e.dest.pos[1]===e.orig.pos[1]+(e.color===`white`?1:-1):pa(...e.orig.pos,...e.dest.pos,e.color===`white`)),ga=e=>ca(...e.orig.pos,...e.dest.pos),_a=e=>ua(...e.orig.pos,...e.dest.pos),eo=e=>la(...e.orig.pos,...e.dest.pos),to={pawn:ha,knight:ga,bishop:_a,rook:eo,queen:e=>_a(e)||eo(e),king:e=>fa(...e.orig.pos,...e.dest.pos)||e.orig.pos[1]===e.dest.pos[1]&&e.orig.pos[1]===(e.color===`white`?0:7)&&(e.orig.pos[0]===4&&(e.dest.pos[0]===2&&e.rookFilesFriendlies.includes(0)||e.dest.pos[0]===6&&e.rookFilesFriendlies.includes(7))||e.rookFilesFriendlies.includes(e.dest.pos[0]))};function no(e,t){let n=e.pieces,r=n.get(t);if(!r||r.color===e.turnColor)return[];let i=r.color,a=new Map([...n].filter(([e,t])=>t.color===i)),o=new Map([...n].filter(([e,t])=>t.color===mi(i))),s={key:t,pos:z(t)},c=t=>to[r.role](t)&&e.premovable.additionalPremoveRequirements(t),l={orig:s,role:r.role,allPieces:n,friendlies:a,enemies:o,color:i,rookFilesFriendlies:Array.from(n).filter(([e,t])=>e[1]===(i===`white`?`1`:`8`)&&t.color===i&&t.role===`rook`).map(([e])=>z(e)[0]),lastMove:e.lastMove};return di.filter(e=>c({...l,dest:e})).map(e=>e.key)}function H(e,...t){e&&setTimeout(()=>e(...t),1)}function ro(e){e.premovable.current&&(e.premovable.current=void 0,H(e.premovable.events.unset))}function io(e){let t=e.predroppable;t.current&&(t.current=void 0,H(t.events.unset))}function ao(e,t,n){if(!e.autoCastle)return!1;let r=e.pieces.get(t);if(!r||r.role!==`king`)return!1;let i=z(t),a=z(n);if(i[1]!==0&&i[1]!==7||i[1]!==a[1])return!1;i[0]===4&&!e.pieces.has(n)&&(a[0]===6?n=li([7,a[1]]):a[0]===2&&(n=li([0,a[1]])));let o=e.pieces.get(n);return!o||o.color!==r.color||o.role!==`rook`?!1:(e.pieces.delete(t),e.pieces.delete(n),i[0]<a[0]?(e.pieces.set(li([6,a[1]]),r),e.pieces.set(li([5,a[1]]),o)):(e.pieces.set(li([2,a[1]]),r),e.pieces.set(li([3,a[1]]),o)),!0)}function oo(e,t,n){let r=e.pieces.get(t),i=e.pieces.get(n);if(t===n||!r)return!1;let a=i&&i.color!==r.color?i:void 0;return n===e.selected&&U(e),H(e.events.move,t,n,a),ao(e,t,n)||(e.pieces.set(n,r),e.pieces.delete(t)),e.lastMove=[t,n],e.check=void 0,H(e.events.change),a||!0}function so(e,t,n,r){if(e.pieces.has(n)){if(r)e.pieces.delete(n);else return!1}return H(e.events.dropNewPiece,t,n),e.pieces.set(n,t),e.lastMove=[n],e.check=void 0,H(e.events.change),e.movable.dests=void 0,e.turnColor=mi(e.turnColor),!0}function co(e,t,n){let r=oo(e,t,n);return r&&(e.movable.dests=void 0,e.turnColor=mi(e.turnColor),e.animation.current=void 0),r}function lo(e,t,n){if(ho(e,t,n)){let r=co(e,t,n);if(r){let i=e.hold.stop();U(e);let a={premove:!1,ctrlKey:e.stats.ctrlKey,holdTime:i};return r!==!0&&(a.captured=r),H(e.movable.events.after,t,n,a),!0}}else if(es(e,t,n))return function(e,t,n,r){io(e),e.premovable.current=[t,n],H(e.premovable.events.set,t,n,r)}(e,t,n,{ctrlKey:e.stats.ctrlKey}),U(e),!0;return U(e),!1}function uo(e,t,n,r){let i=e.pieces.get(t);i&&(go(e,t,n)||r)?(e.pieces.delete(t),so(e,i,n,r),H(e.movable.events.afterNewPiece,i.role,n,{premove:!1,predrop:!1})):i&&ts(e,t,n)?function(e,t,n){ro(e),e.predroppable.current={role:t,key:n},H(e.predroppable.events.set,t,n)}(e,i.role,n):(ro(e),io(e)),e.pieces.delete(t),U(e)}function fo(e,t,n){if(H(e.events.select,t),e.selected){if(e.selected===t&&!e.draggable.enabled){U(e),e.hold.cancel();return}if((e.selectable.enabled||n)&&e.selected!==t&&lo(e,e.selected,t)){e.stats.dragged=!1;return}}(e.selectable.enabled||e.draggable.enabled)&&(mo(e,t)||_o(e,t))&&(po(e,t),e.hold.start())}function po(e,t){e.selected=t,_o(e,t)?e.premovable.customDests||(e.premovable.dests=no(e,t)):e.premovable.dests=void 0}function U(e){e.selected=void 0,e.premovable.dests=void 0,e.hold.cancel()}function mo(e,t){let n=e.pieces.get(t);return!!n&&(e.movable.color===`both`||e.movable.color===n.color&&e.turnColor===n.color)}var ho=(e,t,n)=>t!==n&&mo(e,t)&&(e.movable.free||!!e.movable.dests?.get(t)?.includes(n));function go(e,t,n){let r=e.pieces.get(t);return!!r&&(t===n||!e.pieces.has(n))&&(e.movable.color===`both`||e.movable.color===r.color&&e.turnColor===r.color)}function _o(e,t){let n=e.pieces.get(t);return!!n&&e.premovable.enabled&&e.movable.color===n.color&&e.turnColor!==n.color}var es=(e,t,n)=>t!==n&&_o(e,t)&&(e.premovable.customDests?.get(t)??no(e,t)).includes(n);function ts(e,t,n){let r=e.pieces.get(t),i=e.pieces.get(n);return!!r&&(!i||i.color!==e.movable.color)&&e.predroppable.enabled&&(r.role!==`pawn`||n[1]!==`1`&&n[1]!==`8`)&&e.movable.color===r.color&&e.turnColor!==r.color}function ns(e){let t=e.premovable.current;if(!t)return!1;let n=t[0],r=t[1],i=!1;if(ho(e,n,r)){let t=co(e,n,r);if(t){let a={premove:!0};t!==!0&&(a.captured=t),H(e.movable.events.after,n,r,a),i=!0}}return ro(e),i}function rs(e,t){let n=e.predroppable.current,r=!1;return n?(t(n)&&so(e,{role:n.role,color:e.movable.color},n.key)&&(H(e.movable.events.afterNewPiece,n.role,n.key,{premove:!1,predrop:!0}),r=!0),io(e),r):!1}function is(e){ro(e),io(e),U(e)}function as(e){e.movable.color=e.movable.dests=e.animation.current=void 0,is(e)}function os(e,t,n){let r=Math.floor(8*(e[0]-n.left)/n.width);t||(r=7-r);let i=7-Math.floor(8*(e[1]-n.top)/n.height);return t||(i=7-i),r>=0&&r<8&&i>=0&&i<8?ci([r,i]):void 0}function ss(e,t,n,r){let i=z(e),a=ui.filter(e=>_i(i,e)||da(i[0],i[1],e[0],e[1])||ca(i[0],i[1],e[0],e[1])),o=a.map(e=>oa(li(e),n,r)).map(e=>hi(t,e)),[,s]=o.reduce((e,t,n)=>e[0]<t?e:[t,n],[o[0],0]);return ci(a[s])}var W=e=>e.orientation===`white`,cs=`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR`,ls={p:`pawn`,r:`rook`,n:`knight`,b:`bishop`,q:`queen`,k:`king`},us={pawn:`p`,rook:`r`,knight:`n`,bishop:`b`,queen:`q`,king:`k`};function ds(e){e===`start`&&(e=cs);let t=new Map,n=7,r=0;for(let i of e)switch(i){case` `:case`[`:return t;case`/`:if(--n<0)return t;r=0;break;case`~`:{let e=ci([r-1,n]),i=e&&t.get(e);i&&(i.promoted=!0);break}default:{let e=i.charCodeAt(0);if(e<57)r+=e-48;else{let e=i.toLowerCase(),a=ci([r,n]);a&&t.set(a,{role:ls[e],color:i===e?`black`:`white`}),++r}}}return t}function fs(e){return oi.map(t=>ii.map(n=>{let r=e.get(n+t);if(r){let e=us[r.role];return r.color===`white`&&(e=e.toUpperCase()),r.promoted&&(e+=`~`),e}return`1`}).join(``)).join(`/`).replace(/1{2,}/g,e=>e.length.toString())}function ps(e,t){t.animation&&(hs(e.animation,t.animation),(e.animation.duration||0)<70&&(e.animation.enabled=!1))}function ms(e,t){if(t.movable?.dests&&(e.movable.dests=void 0),t.drawable?.autoShapes&&(e.drawable.autoShapes=[]),hs(e,t),t.fen&&(e.pieces=ds(t.fen),e.drawable.shapes=t.drawable?.shapes||[]),`check`in t&&function(e,t){if(e.check=void 0,t===!0&&(t=e.turnColor),t)for(let[n,r]of e.pieces)r.role===`king`&&r.color===t&&(e.check=n)}(e,t.check||!1),`lastMove`in t&&!t.lastMove?e.lastMove=void 0:t.lastMove&&(e.lastMove=t.lastMove),e.selected&&po(e,e.selected),ps(e,t),!e.movable.rookCastle&&e.movable.dests){let t=e.movable.color===`white`?`1`:`8`,n=`e`+t,r=e.movable.dests.get(n),i=e.pieces.get(n);if(!r||!i||i.role!==`king`)return;e.movable.dests.set(n,r.filter(e=>!(e===`a`+t&&r.includes(`c`+t))&&!(e===`h`+t&&r.includes(`g`+t))))}}function hs(e,t){for(let n in t)n!==`__proto__`&&n!==`constructor`&&Object.prototype.hasOwnProperty.call(t,n)&&(Object.prototype.hasOwnProperty.call(e,n)&&gs(e[n])&&gs(t[n])?hs(e[n],t[n]):e[n]=t[n])}function gs(e){if(typeof e!=`object`||!e)return!1;let t=Object.getPrototypeOf(e);return t===Object.prototype||t===null}var _s=(e,t)=>t.animation.enabled?ac(e,t):ec(e,t);function ec(e,t){let n=e(t);return t.dom.redraw(),n}var tc=(e,t)=>({key:e,pos:z(e),piece:t}),nc=(e,t)=>t.sort((t,n)=>hi(e.pos,t.pos)-hi(e.pos,n.pos))[0];function rc(e,t){let n=new Map,r=[],i=new Map,a=[],o=[],s=new Map,c,l,u;for(let[t,n]of e)s.set(t,tc(t,n));for(let e of si)c=t.pieces.get(e),l=s.get(e),c?l?gi(c,l.piece)||(a.push(l),o.push(tc(e,c))):o.push(tc(e,c)):l&&a.push(l);for(let e of o)(l=nc(e,a.filter(t=>gi(e.piece,t.piece))))&&(u=[l.pos[0]-e.pos[0],l.pos[1]-e.pos[1]],n.set(e.key,u.concat(u)),r.push(l.key));for(let e of a)r.includes(e.key)||i.set(e.key,e.piece);return{anims:n,fadings:i}}function ic(e,t){let n=e.animation.current;if(n===void 0){e.dom.destroyed||e.dom.redrawNow();return}let r=1-(t-n.start)*n.frequency;if(r<=0)e.animation.current=void 0,e.dom.redrawNow();else{let t=oc(r);for(let e of n.plan.anims.values())e[2]=e[0]*t,e[3]=e[1]*t;e.dom.redrawNow(!0),requestAnimationFrame((t=performance.now())=>ic(e,t))}}function ac(e,t){let n=new Map(t.pieces),r=e(t),i=rc(n,t);if(i.anims.size||i.fadings.size){let e=t.animation.current&&t.animation.current.start;t.animation.current={start:performance.now(),frequency:1/t.animation.duration,plan:i},e||ic(t,performance.now())}else t.dom.redraw();return r}var oc=e=>e<.5?4*e*e*e:(e-1)*(2*e-2)*(2*e-2)+1,sc=[`green`,`red`,`blue`,`yellow`];function cc(e,t){if(t.touches&&t.touches.length>1)return;t.stopPropagation(),t.preventDefault(),t.ctrlKey?U(e):is(e);let n=ra(t),r=os(n,W(e),e.dom.bounds());r&&(e.drawable.current={orig:r,pos:n,brush:function(e){let t=(e.shiftKey||e.ctrlKey)&&aa(e),n=e.altKey||e.metaKey||e.getModifierState?.(`AltGraph`);return sc[+!!t+(n?2:0)]}(t),snapToValidMove:e.drawable.defaultSnapToValidMove},lc(e))}function lc(e){requestAnimationFrame(()=>{let t=e.drawable.current;if(t){let n=os(t.pos,W(e),e.dom.bounds());n||(t.snapToValidMove=!1);let r=t.snapToValidMove?ss(t.orig,t.pos,W(e),e.dom.bounds()):n;r!==t.mouseSq&&(t.mouseSq=r,t.dest=r===t.orig?void 0:r,e.dom.redrawNow()),lc(e)}})}function uc(e,t){e.drawable.current&&(e.drawable.current.pos=ra(t))}function dc(e){let t=e.drawable.current;t&&(t.mouseSq&&hc(e.drawable,t),fc(e))}function fc(e){e.drawable.current&&(e.drawable.current=void 0,e.dom.redraw())}var pc=(e,t)=>e.orig===t.orig&&e.dest===t.dest,mc=(e,t)=>e.brush===t.brush;function hc(e,t){let n=e.shapes.find(e=>pc(e,t));n&&(e.shapes=e.shapes.filter(e=>!pc(e,t))),n&&mc(n,t)||e.shapes.push({orig:t.orig,dest:t.dest,brush:t.brush}),gc(e)}function gc(e){e.onChange&&e.onChange(e.shapes)}function _c(e,t){if(!(e.trustAllEvents||t.isTrusted)||t.buttons!==void 0&&t.buttons>1||t.touches&&t.touches.length>1)return;let n=e.dom.bounds(),r=ra(t),i=os(r,W(e),n);if(!i)return;let a=e.pieces.get(i),o=e.selected;if(!o&&e.drawable.enabled&&(e.drawable.eraseOnMovablePieceClick||!a||a.color!==e.turnColor)&&function(e){e.drawable.shapes.length&&(e.drawable.shapes=[],e.dom.redraw(),gc(e.drawable))}(e),t.cancelable!==!1&&(!t.touches||e.blockTouchScroll||a||o||el(e,r)))t.preventDefault();else if(t.touches)return;let s=!!e.premovable.current,c=!!e.predroppable.current;e.stats.ctrlKey=t.ctrlKey,e.selected&&ho(e,e.selected,i)?_s(e=>fo(e,i),e):fo(e,i);let l=e.selected===i,u=ol(e,i);if(a&&u&&l&&function(e,t){let n=e.pieces.get(t);return!!n&&e.draggable.enabled&&(e.movable.color===`both`||e.movable.color===n.color&&(e.turnColor===n.color||e.premovable.enabled))}(e,i)){e.draggable.current={orig:i,piece:a,origPos:r,pos:r,started:e.draggable.autoDistance&&e.stats.dragged,element:u,previouslySelected:o,originTarget:t.target,keyHasChanged:!1},u.cgDragging=!0,u.classList.add(`dragging`);let s=e.dom.elements.ghost;s&&(s.className=`ghost ${a.color} ${a.role}`,B(s,ea(n)(z(i),W(e))),na(s,!0)),tl(e)}else s&&ro(e),c&&io(e);e.dom.redraw()}function el(e,t){let n=W(e),r=e.dom.bounds(),i=(e.touchIgnoreRadius*r.width/16)**2*2;for(let a of e.pieces.keys())if(hi(oa(a,n,r),t)<=i)return!0;return!1}function tl(e){requestAnimationFrame(()=>{let t=e.draggable.current;if(!t)return;e.animation.current?.plan.anims.has(t.orig)&&(e.animation.current=void 0);let n=e.pieces.get(t.orig);if(!n||!gi(n,t.piece))il(e);else if(!t.started&&hi(t.pos,t.origPos)>=e.draggable.distance**2&&(t.started=!0),t.started){if(typeof t.element==`function`){let e=t.element();if(!e)return;e.cgDragging=!0,e.classList.add(`dragging`),t.element=e}let n=e.dom.bounds();B(t.element,[t.pos[0]-n.left-n.width/16,t.pos[1]-n.top-n.height/16]),t.keyHasChanged||=t.orig!==os(t.pos,W(e),n)}tl(e)})}function nl(e,t){e.draggable.current&&(!t.touches||t.touches.length<2)&&(e.draggable.current.pos=ra(t))}function rl(e,t){let n=e.draggable.current;if(!n)return;if(t.type===`touchend`&&t.cancelable!==!1&&t.preventDefault(),t.type===`touchend`&&n.originTarget!==t.target&&!n.newPiece){e.draggable.current=void 0;return}ro(e),io(e);let r=os(ra(t)||n.pos,W(e),e.dom.bounds());r&&n.started&&n.orig!==r?n.newPiece?uo(e,n.orig,r,n.force):(e.stats.ctrlKey=t.ctrlKey,lo(e,n.orig,r)&&(e.stats.dragged=!0)):n.newPiece?e.pieces.delete(n.orig):e.draggable.deleteOnDropOff&&!r&&(e.pieces.delete(n.orig),H(e.events.change)),(n.orig===n.previouslySelected||n.keyHasChanged)&&(n.orig===r||!r)?U(e):e.selectable.enabled||U(e),al(e),e.draggable.current=void 0,e.dom.redraw()}function il(e){let t=e.draggable.current;t&&(t.newPiece&&e.pieces.delete(t.orig),e.draggable.current=void 0,U(e),al(e),e.dom.redraw())}function al(e){let t=e.dom.elements;t.ghost&&na(t.ghost,!1)}function ol(e,t){let n=e.dom.elements.board.firstChild;for(;n;){if(n.cgKey===t&&n.tagName===`PIECE`)return n;n=n.nextSibling}}function sl(e,t){e.exploding&&(t?e.exploding.stage=t:e.exploding=void 0,e.dom.redraw())}function cl(e,t){function n(){(function(e){e.orientation=mi(e.orientation),e.animation.current=e.draggable.current=e.selected=void 0})(e),t()}return{set(t){t.orientation&&t.orientation!==e.orientation&&n(),ps(e,t),(t.fen?_s:ec)(e=>ms(e,t),e)},state:e,getFen:()=>fs(e.pieces),toggleOrientation:n,setPieces(t){_s(e=>function(e,t){for(let[n,r]of t)r?e.pieces.set(n,r):e.pieces.delete(n)}(e,t),e)},selectSquare(t,n){t?_s(e=>fo(e,t,n),e):e.selected&&(U(e),e.dom.redraw())},move(t,n){_s(e=>oo(e,t,n),e)},newPiece(t,n){_s(e=>so(e,t,n),e)},playPremove(){if(e.premovable.current){if(_s(ns,e))return!0;e.dom.redraw()}return!1},playPredrop(t){if(e.predroppable.current){let n=rs(e,t);return e.dom.redraw(),n}return!1},cancelPremove(){ec(ro,e)},cancelPredrop(){ec(io,e)},cancelMove(){ec(e=>{is(e),il(e)},e)},stop(){ec(e=>{as(e),il(e)},e)},explode(t){(function(e,t){e.exploding={stage:1,keys:t},e.dom.redraw(),setTimeout(()=>{sl(e,2),setTimeout(()=>sl(e,void 0),120)},120)})(e,t)},setAutoShapes(t){ec(e=>e.drawable.autoShapes=t,e)},setShapes(t){ec(e=>e.drawable.shapes=t.slice(),e)},getKeyAtDomPos(t){return os(t,W(e),e.dom.bounds())},redrawAll:t,dragNewPiece(t,n,r){(function(e,t,n,r){e.pieces.set(`a0`,t),e.dom.redraw();let i=ra(n);e.draggable.current={orig:`a0`,piece:t,origPos:i,pos:i,started:!0,element:()=>ol(e,`a0`),originTarget:n.target,newPiece:!0,force:!!r,keyHasChanged:!1},tl(e)})(e,t,n,r)},destroy(){as(e),e.dom.unbind&&e.dom.unbind(),e.dom.destroyed=!0}}}function ll(){return{pieces:ds(cs),orientation:`white`,turnColor:`white`,coordinates:!0,coordinatesOnSquares:!1,ranksPosition:`right`,autoCastle:!0,viewOnly:!1,disableContextMenu:!1,addPieceZIndex:!1,blockTouchScroll:!1,touchIgnoreRadius:1,pieceKey:!1,trustAllEvents:!1,highlight:{lastMove:!0,check:!0},animation:{enabled:!0,duration:200},movable:{free:!0,color:`both`,showDests:!0,events:{},rookCastle:!0},premovable:{enabled:!0,showDests:!0,castle:!0,additionalPremoveRequirements:e=>!0,events:{}},predroppable:{enabled:!1,events:{}},draggable:{enabled:!0,distance:3,autoDistance:!0,showGhost:!0,deleteOnDropOff:!1},dropmode:{active:!1},selectable:{enabled:!0},stats:{dragged:!(`ontouchstart`in window)},events:{},drawable:{enabled:!0,visible:!0,defaultSnapToValidMove:!0,eraseOnMovablePieceClick:!0,shapes:[],autoShapes:[],brushes:{green:{key:`g`,color:`#15781B`,opacity:1,lineWidth:10},red:{key:`r`,color:`#882020`,opacity:1,lineWidth:10},blue:{key:`b`,color:`#003088`,opacity:1,lineWidth:10},yellow:{key:`y`,color:`#e68f00`,opacity:1,lineWidth:10},paleBlue:{key:`pb`,color:`#003088`,opacity:.4,lineWidth:15},paleGreen:{key:`pg`,color:`#15781B`,opacity:.4,lineWidth:15},paleRed:{key:`pr`,color:`#882020`,opacity:.4,lineWidth:15},paleGrey:{key:`pgr`,color:`#4a4a4a`,opacity:.35,lineWidth:15},purple:{key:`purple`,color:`#68217a`,opacity:.65,lineWidth:10},pink:{key:`pink`,color:`#ee2080`,opacity:.5,lineWidth:10},white:{key:`white`,color:`white`,opacity:1,lineWidth:10},paleWhite:{key:`pwhite`,color:`white`,opacity:.6,lineWidth:10}},prevSvgHash:``},hold:pi()}}function ul(e,t){let n=e.drawable,r=n.current,i=r&&r.mouseSq?r:void 0,a=new Map,o=e.dom.bounds(),s=n.autoShapes.filter(e=>!e.piece);for(let t of n.shapes.concat(s).concat(i?[i]:[])){if(!t.dest)continue;let n=a.get(t.dest)??new Set,r=hu(ru(z(t.orig),e.orientation),o),i=hu(ru(z(t.dest),e.orientation),o);n.add(_u(ed(r,i))),a.set(t.dest,n)}let c=[],l=i?n.shapes.findIndex(e=>pc(e,i)&&mc(e,i)):-1;for(let[e,t]of n.shapes.concat(s).entries()){let n=l!==-1&&l===e;c.push({shape:t,current:!1,pendingErase:n,hash:pl(t,su(t.dest,a),!1,o,n,cu(t.dest,a))})}i&&l===-1&&c.push({shape:i,current:!0,hash:pl(i,su(i.dest,a),!0,o,!1,cu(i.dest,a)),pendingErase:!1});let u=c.map(e=>e.hash).join(`;`);u!==e.drawable.prevSvgHash&&(e.drawable.prevSvgHash=u,dl(n,c,t),fl(c,t,t=>_l(e,t,n.brushes,a,o)))}function dl(e,t,n){for(let r of[n.shapes,n.shapesBelow]){let i=r.querySelector(`defs`),a=t.filter(e=>r===n.shapesBelow==!!e.shape.below),o=new Map;for(let t of a.filter(e=>e.shape.dest&&e.shape.brush)){let n=lu(e.brushes[t.shape.brush],t.shape.modifiers),{key:r,color:i}=fu(t.shape);r&&i&&o.set(r,{key:r,color:i,opacity:1,lineWidth:1}),o.set(n.key,n)}let s=new Set,c=i.firstElementChild;for(;c;)s.add(c.getAttribute(`cgKey`)),c=c.nextElementSibling;for(let[e,t]of o.entries())s.has(e)||i.appendChild(tu(t))}}function fl(e,t,n){for(let[r,i]of[[t.shapes,t.custom],[t.shapesBelow,t.customBelow]]){let[a,o]=[r,i].map(e=>e.querySelector(`g`)),s=e.filter(e=>r===t.shapesBelow==!!e.shape.below),c=new Map;for(let e of s)c.set(e.hash,!1);for(let e of[a,o]){let t=[],n=e.firstElementChild,r;for(;n;)r=n.getAttribute(`cgHash`),c.has(r)?c.set(r,!0):t.push(n),n=n.nextElementSibling;for(let n of t)e.removeChild(n)}for(let e of s.filter(e=>!c.get(e.hash)))for(let t of n(e))t.isCustom?o.appendChild(t.el):a.appendChild(t.el)}}function pl({orig:e,dest:t,brush:n,piece:r,modifiers:i,customSvg:a,label:o,below:s},c,l,u,d,f){return[u.width,u.height,l,d&&`pendingErase`,f,e,t,n,c&&`-`,r&&ml(r),i&&hl(i),a&&`custom-${gl(a.html)},${a.center?.[0]??`o`}`,o&&`label-${gl(o.text)}`,s&&`below`].filter(e=>e).join(`,`)}var ml=e=>[e.color,e.role,e.scale].filter(e=>e).join(`,`),hl=e=>[e.lineWidth,e.hilite].filter(e=>e).join(`,`);function gl(e){let t=0;for(let n=0;n<e.length;n++)t=(t<<5)-t+e.charCodeAt(n)>>>0;return t.toString()}function _l(e,{shape:t,current:n,pendingErase:r,hash:i},a,o,s){let c=hu(ru(z(t.orig),e.orientation),s),l=t.dest?hu(ru(z(t.dest),e.orientation),s):c,u=t.brush&&lu(a[t.brush],t.modifiers),d=o.get(t.dest),f=[];if(u){let e=K(G(`g`),{cgHash:i});f.push({el:e}),c[0]!==l[0]||c[1]!==l[1]?e.appendChild(eu(t,u,c,l,n,su(t.dest,o),r)):e.appendChild(function(e,t,n,r,i){let a=uu(),o=(r.width+r.height)/(4*Math.max(r.width,r.height));return K(G(`circle`),{stroke:e.color,"stroke-width":a[+!n],fill:`none`,opacity:pu(e,n,i),cx:t[0],cy:t[1],r:o-a[1]/2})}(a[t.brush],c,n,s,r))}if(t.label){let e=t.label;e.fill??=t.brush&&a[t.brush].color;let n=t.brush?void 0:`tr`;f.push({el:nu(e,i,c,l,d,n),isCustom:!0})}if(t.customSvg){let e=t.customSvg.center??`orig`,[n,r]=e===`label`?nd(c,l,d).map(e=>e-.5):e===`dest`?l:c,a=K(G(`g`),{transform:`translate(${n},${r})`,cgHash:i});a.innerHTML=`<svg width="1" height="1" viewBox="0 0 100 100">${t.customSvg.html}</svg>`,f.push({el:a,isCustom:!0})}return f}function eu(e,t,n,r,i,a,o){function s(s){let c=mu(a&&!i),l=r[0]-n[0],u=r[1]-n[1],d=Math.atan2(u,l),f=Math.cos(d)*c,p=Math.sin(d)*c,m=fu(e);return K(G(`line`),{stroke:s?m.color:t.color,"stroke-width":du(t,i)*(s?1.14:1),"stroke-linecap":`round`,"marker-end":`url(#arrowhead-${s?m.key:t.key})`,opacity:e.modifiers?.hilite&&!o?1:pu(t,i,o),x1:n[0],y1:n[1],x2:r[0]-f,y2:r[1]-p})}if(!e.modifiers?.hilite)return s(!1);let c=K(G(`g`),{opacity:t.opacity}),l=K(G(`g`),{filter:`url(#cg-filter-blur)`});return l.appendChild(gu(n,r)),l.appendChild(s(!0)),c.appendChild(l),c.appendChild(s(!1)),c}function tu(e){let t=K(G(`marker`),{id:`arrowhead-`+e.key,orient:`auto`,overflow:`visible`,markerWidth:4,markerHeight:4,refX:e.key.startsWith(`hilite`)?1.86:2.05,refY:2});return t.appendChild(K(G(`path`),{d:`M0,0 V4 L3,2 Z`,fill:e.color})),t.setAttribute(`cgKey`,e.key),t}function nu(e,t,n,r,i,a){let o=.4,s=o*.75**e.text.length,c=nd(n,r,i),l=a===`tr`?.4:0,u=K(G(`g`),{transform:`translate(${c[0]+l},${c[1]-l})`,cgHash:t});u.appendChild(K(G(`circle`),{r:o/2,"fill-opacity":a?1:.8,"stroke-opacity":a?1:.7,"stroke-width":.03,fill:e.fill??`#666`,stroke:`white`}));let d=K(G(`text`),{"font-size":s,"font-family":`Noto Sans`,"text-anchor":`middle`,fill:`white`,y:.13*.75**e.text.length});return d.innerHTML=e.text,u.appendChild(d),u}var ru=(e,t)=>t===`white`?e:[7-e[0],7-e[1]],iu=(e,t)=>(e%t+t)%t,au=(e,t)=>iu(e+t,16),ou=e=>[...e].some(t=>[-3,-2,-1,1,2,3].some(n=>e.has(au(t,n)))),su=(e,t)=>!!e&&t.has(e)&&ou(t.get(e)),G=e=>document.createElementNS(`http://www.w3.org/2000/svg`,e),cu=(e,t)=>e&&t.has(e)?t.get(e).size:0;function K(e,t){for(let n in t)Object.prototype.hasOwnProperty.call(t,n)&&e.setAttribute(n,t[n]);return e}var lu=(e,t)=>t?{color:e.color,opacity:Math.round(e.opacity*10)/10,lineWidth:Math.round(t.lineWidth||e.lineWidth),key:[e.key,t.lineWidth].filter(e=>e).join(``)}:e,uu=()=>[3/64,4/64],du=(e,t)=>(e.lineWidth||10)*(t?.85:1)/64;function fu(e){let t=e.modifiers?.hilite;return{key:t&&`hilite-${t.replace(`#`,``)}`,color:t}}var pu=(e,t,n)=>(e.opacity||1)*(n?.6:t?.9:1),mu=e=>(e?20:10)/64;function hu(e,t){let n=Math.min(1,t.width/t.height),r=Math.min(1,t.height/t.width);return[(e[0]-3.5)*n,(3.5-e[1])*r]}function gu(e,t){let n={from:[Math.floor(Math.min(e[0],t[0])),Math.floor(Math.min(e[1],t[1]))],to:[Math.ceil(Math.max(e[0],t[0])),Math.ceil(Math.max(e[1],t[1]))]};return K(G(`rect`),{x:n.from[0],y:n.from[1],width:n.to[0]-n.from[0],height:n.to[1]-n.from[1],fill:`none`,stroke:`none`})}var _u=e=>iu(Math.round(e*8/Math.PI),16),ed=(e,t)=>Math.atan2(t[1]-e[1],t[0]-e[0])+Math.PI,td=(e,t)=>Math.sqrt([e[0]-t[0],e[1]-t[1]].reduce((e,t)=>e+t*t,0));function nd(e,t,n){let r=td(e,t),i=ed(e,t);if(n&&(r-=33/64,ou(n))){r-=10/64;let e=_u(i);e&1&&[-1,1].some(t=>n.has(au(e,t)))&&(r-=.4)}return[e[0]-Math.cos(i)*r,e[1]-Math.sin(i)*r].map(e=>e+.5)}function rd(e,t){e.innerHTML=``,e.classList.add(`cg-wrap`);for(let n of ri)e.classList.toggle(`orientation-`+n,t.orientation===n);e.classList.toggle(`manipulable`,!t.viewOnly);let n=V(`cg-container`);e.appendChild(n);let r=V(`cg-board`),i,a,o,s,c,l;if(n.appendChild(r),t.drawable.visible&&([i,a]=[`cg-shapes-below`,`cg-shapes`].map(e=>id(e,!0)),[o,s]=[`cg-custom-below`,`cg-custom-svgs`].map(e=>id(e,!1)),c=V(`cg-auto-pieces`),n.appendChild(i),n.appendChild(o),n.appendChild(a),n.appendChild(s),n.appendChild(c)),t.coordinates){let e=t.orientation===`black`?` black`:``,r=t.ranksPosition===`left`?` left`:``;if(t.coordinatesOnSquares){let i=t.orientation===`white`?e=>e+1:e=>8-e;ii.forEach((t,a)=>n.appendChild(ad(ai.map(e=>t+e),`squares rank`+i(a)+e+r,a%2==0?`black`:`white`)))}else n.appendChild(ad(ai,`ranks`+e+r,t.ranksPosition===`right`==(t.orientation===`white`)?`white`:`black`)),n.appendChild(ad(ii,`files`+e,mi(t.orientation)))}return t.draggable.enabled&&t.draggable.showGhost&&(l=V(`piece`,`ghost`),na(l,!1),n.appendChild(l)),{board:r,container:n,wrap:e,ghost:l,shapes:a,shapesBelow:i,custom:s,customBelow:o,autoPieces:c}}function id(e,t){let n=K(G(`svg`),{class:e,viewBox:t?`-4 -4 8 8`:`-3.5 -3.5 8 8`,preserveAspectRatio:`xMidYMid slice`});return t&&n.appendChild(function(){let e=G(`defs`),t=K(G(`filter`),{id:`cg-filter-blur`});return t.appendChild(K(G(`feGaussianBlur`),{stdDeviation:`0.013`})),e.appendChild(t),e}()),n.appendChild(G(`g`)),n}function ad(e,t,n){let r=V(`coords`,t),i;return e.forEach((e,t)=>{i=V(`coord`,`coord-${t%2==(n===`white`?0:1)?`light`:`dark`}`),i.textContent=e,r.appendChild(i)}),r}function od(e,t){if(!e.dropmode.active)return;ro(e),io(e);let n=e.dropmode.piece;if(n){e.pieces.set(`a0`,n);let r=ra(t),i=r&&os(r,W(e),e.dom.bounds());i&&uo(e,`a0`,i)}e.dom.redraw()}function sd(e,t){let n=e.dom.elements.board;if(`ResizeObserver`in window&&new ResizeObserver(t).observe(e.dom.elements.wrap),(e.disableContextMenu||e.drawable.enabled)&&n.addEventListener(`contextmenu`,e=>e.preventDefault()),e.viewOnly)return;let r=ud(e);n.addEventListener(`touchstart`,r,{passive:!1}),n.addEventListener(`mousedown`,r,{passive:!1})}function cd(e,t){let n=[];if(`ResizeObserver`in window||n.push(ld(document.body,`chessground.resize`,t)),!e.viewOnly){let t=dd(e,nl,uc),r=dd(e,rl,dc);for(let e of[`touchmove`,`mousemove`])n.push(ld(document,e,t));for(let e of[`touchend`,`mouseup`])n.push(ld(document,e,r));let i=()=>e.dom.bounds.clear();n.push(ld(document,`scroll`,i,{capture:!0,passive:!0})),n.push(ld(window,`resize`,i,{passive:!0}))}return()=>n.forEach(e=>e())}function ld(e,t,n,r){return e.addEventListener(t,n,r),()=>e.removeEventListener(t,n,r)}var ud=e=>t=>{e.draggable.current?il(e):e.drawable.current?fc(e):t.shiftKey||aa(t)?e.drawable.enabled&&cc(e,t):e.viewOnly||(e.dropmode.active?od(e,t):_c(e,t))},dd=(e,t,n)=>r=>{e.drawable.current?e.drawable.enabled&&n(e,r):e.viewOnly||t(e,r)};function fd(e){let t=W(e),n=ea(e.dom.bounds()),r=e.dom.elements.board,i=e.pieces,a=e.animation.current,o=a?a.plan.anims:new Map,s=a?a.plan.fadings:new Map,c=e.draggable.current,l=nf(e),u=new Set,d=new Set,f=new Map,p=new Map,m,h,g,_,v,y,b,x,S,C;for(h=r.firstChild;h;){if(m=h.cgKey,md(h)){if(g=i.get(m),v=o.get(m),y=s.get(m),_=h.cgPiece,h.cgDragging&&(!c||c.orig!==m)&&(h.classList.remove(`dragging`),B(h,n(z(m),t)),h.cgDragging=!1),!y&&h.cgFading&&(h.cgFading=!1,h.classList.remove(`fading`)),g){if(v&&h.cgAnimating&&_===ef(g)){let e=z(m);e[0]+=v[2],e[1]+=v[3],h.classList.add(`anim`),B(h,n(e,t))}else h.cgAnimating&&(h.cgAnimating=!1,h.classList.remove(`anim`),B(h,n(z(m),t)),e.addPieceZIndex&&(h.style.zIndex=_d(z(m),t)));_===ef(g)&&(!y||!h.cgFading)?u.add(m):y&&_===ef(y)?(h.classList.add(`fading`),h.cgFading=!0):rf(f,_,h)}else rf(f,_,h)}else if(hd(h)){let e=h.className;l.get(m)===e?d.add(m):rf(p,e,h)}h=h.nextSibling}for(let[e,i]of l)if(!d.has(e)){S=p.get(i),C=S&&S.pop();let a=n(z(e),t);if(C)C.cgKey=e,B(C,a);else{let t=V(`square`,i);t.cgKey=e,B(t,a),r.insertBefore(t,r.firstChild)}}for(let[a,s]of i)if(v=o.get(a),!u.has(a)){if(b=f.get(ef(s)),x=b&&b.pop()){x.cgKey=a,x.cgFading&&(x.classList.remove(`fading`),x.cgFading=!1);let r=z(a);e.addPieceZIndex&&(x.style.zIndex=_d(r,t)),v&&(x.cgAnimating=!0,x.classList.add(`anim`),r[0]+=v[2],r[1]+=v[3]),B(x,n(r,t))}else{let i=ef(s),o=V(`piece`,i),c=z(a);o.cgPiece=i,o.cgKey=a,v&&(o.cgAnimating=!0,c[0]+=v[2],c[1]+=v[3]),B(o,n(c,t)),e.addPieceZIndex&&(o.style.zIndex=_d(c,t)),r.appendChild(o)}}for(let t of f.values())gd(e,t);for(let t of p.values())gd(e,t)}function pd(e){let t=e.dom.elements.wrap.getBoundingClientRect(),n=e.dom.elements.container,r=t.height/t.width,i=Math.floor(t.width*window.devicePixelRatio/8)*8/window.devicePixelRatio,a=i*r;n.style.width=i+`px`,n.style.height=a+`px`,e.dom.bounds.clear(),e.addDimensionsCssVarsTo?.style.setProperty(`---cg-width`,i+`px`),e.addDimensionsCssVarsTo?.style.setProperty(`---cg-height`,a+`px`)}var md=e=>e.tagName===`PIECE`,hd=e=>e.tagName===`SQUARE`;function gd(e,t){for(let n of t)e.dom.elements.board.removeChild(n)}function _d(e,t){let n=e[1];return`${t?10-n:3+n}`}var ef=e=>`${e.color} ${e.role}`,tf=(e,t)=>e.lastMove?.[1]&&!e.pieces.has(e.lastMove[1])&&e.lastMove[0][0]===`e`&&[`h`,`a`].includes(e.lastMove[1][0])&&e.lastMove[0][1]===e.lastMove[1][1]&&ma(...z(e.lastMove[0]),...z(e.lastMove[1])).some(t=>e.pieces.has(t))?(t>e.lastMove[0]?`g`:`c`)+t[1]:t;function nf(e){let t=new Map;if(e.lastMove&&e.highlight.lastMove)for(let[n,r]of e.lastMove.entries())q(t,n===1?tf(e,r):r,`last-move`);if(e.check&&e.highlight.check&&q(t,e.check,`check`),e.selected&&(q(t,e.selected,`selected`),e.movable.showDests)){for(let n of e.movable.dests?.get(e.selected)??[])q(t,n,`move-dest`+(e.pieces.has(n)?` oc`:``));for(let n of e.premovable.customDests?.get(e.selected)??e.premovable.dests??[])q(t,n,`premove-dest`+(e.pieces.has(n)?` oc`:``))}let n=e.premovable.current;if(n)for(let e of n)q(t,e,`current-premove`);else e.predroppable.current&&q(t,e.predroppable.current.key,`current-premove`);let r=e.exploding;if(r)for(let e of r.keys)q(t,e,`exploding`+r.stage);return e.highlight.custom&&e.highlight.custom.forEach((e,n)=>{q(t,n,e)}),t}function q(e,t,n){let r=e.get(t);r?e.set(t,`${r} ${n}`):e.set(t,n)}function rf(e,t,n){let r=e.get(t);r?r.push(n):e.set(t,[n])}function af(e,t,n){let r=new Map,i=[];for(let t of e)r.set(t.hash,!1);let a=t.firstElementChild,o;for(;a;)o=a.getAttribute(`cgHash`),r.has(o)?r.set(o,!0):i.push(a),a=a.nextElementSibling;for(let e of i)t.removeChild(e);for(let i of e)r.get(i.hash)||t.appendChild(n(i))}function of(e,{shape:t,hash:n},r){let i=t.orig,a=t.piece?.role,o=t.piece?.color,s=t.piece?.scale,c=V(`piece`,`${a} ${o}`);return c.setAttribute(`cgHash`,n),c.cgKey=i,c.cgScale=s,ta(c,ea(r)(z(i),W(e)),s),c}var sf=e=>[e.orig,e.piece?.role,e.piece?.color,e.piece?.scale].join(`,`);function cf(e,t){let n=ll();ms(n,t||{});function r(){let t=`dom`in n?n.dom.unbind:void 0,r=rd(e,n),i=fi(()=>r.board.getBoundingClientRect()),a=e=>{fd(s),r.autoPieces&&function(e,t){af(e.drawable.autoShapes.filter(e=>e.piece).map(e=>({shape:e,hash:sf(e),current:!1,pendingErase:!1})),t,t=>of(e,t,e.dom.bounds()))}(s,r.autoPieces),!e&&r.shapes&&ul(s,r)},o=()=>{pd(s),function(e){let t=W(e),n=ea(e.dom.bounds()),r=e.dom.elements.board.firstChild;for(;r;)(md(r)&&!r.cgAnimating||hd(r))&&B(r,n(z(r.cgKey),t)),r=r.nextSibling}(s),r.autoPieces&&function(e){let t=W(e),n=ea(e.dom.bounds()),r=e.dom.elements.autoPieces?.firstChild;for(;r;)ta(r,n(z(r.cgKey),t),r.cgScale),r=r.nextSibling}(s)},s=n;return s.dom={elements:r,bounds:i,redraw:lf(a),redrawNow:a,unbind:t},s.drawable.prevSvgHash=``,pd(s),a(!1),sd(s,o),t||(s.dom.unbind=cd(s,o)),s.events.insert&&s.events.insert(r),s}return cl(r(),r)}function lf(e){let t=!1;return()=>{t||(t=!0,requestAnimationFrame(()=>{e(),t=!1}))}}var uf=class{constructor(e){this.value=e}valueOf(){return this.value}},J=class extends uf{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},Y=class extends uf{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},df=class e extends uf{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof uf)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof uf&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},ff=100,pf=`⁨`,mf=`⁩`;function hf(e,t,n){return n===t||n instanceof Y&&t instanceof Y&&n.value===t.value||t instanceof Y&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function gf(e,t,n){return t[n]?sp(e,t[n].value):(e.reportError(RangeError(`No default`)),new J)}function _f(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=ep(e,i.value):n.push(ep(e,i));return{positional:n,named:r}}function ep(e,t){switch(t.type){case`str`:return t.value;case`num`:return new Y(t.value,{minimumFractionDigits:t.precision});case`var`:return tp(e,t);case`mesg`:return np(e,t);case`term`:return rp(e,t);case`func`:return ip(e,t);case`select`:return ap(e,t);default:return new J}}function tp(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new J(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new J(`$${t}`);if(n instanceof uf)return n;switch(typeof n){case`string`:return n;case`number`:return new Y(n);case`object`:if(df.supportsValue(n))return new df(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new J(`$${t}`)}}function np(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new J(t);if(n){let i=r.attributes[n];return i?sp(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new J(`${t}.${n}`))}return r.value?sp(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new J(t))}function rp(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new J(i);if(n){let t=a.attributes[n];if(t){e.params=_f(e,r).named;let n=sp(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new J(`${i}.${n}`)}e.params=_f(e,r).named;let o=sp(e,a.value);return e.params=null,o}function ip(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new J(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new J(`${t}()`);try{let t=_f(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new J(`${t}()`)}}function ap(e,{selector:t,variants:n,star:r}){let i=ep(e,t);if(i instanceof J)return gf(e,n,r);for(let t of n)if(hf(e,i,ep(e,t.key)))return sp(e,t.value);return gf(e,n,r)}function op(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new J;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>ff)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${ff}`);r&&n.push(pf),n.push(ep(e,i).toString(e)),r&&n.push(mf)}return e.dirty.delete(t),n.join(``)}function sp(e,t){return typeof t==`string`?e.bundle._transform(t):op(e,t)}var cp=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function lp(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var up=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function dp(e,t){let n=e[0];if(n instanceof J)return new J(`NUMBER(${n.valueOf()})`);if(n instanceof Y)return new Y(n.valueOf(),{...n.opts,...lp(t,up)});if(n instanceof df)return new Y(n.toNumber(),{...lp(t,up)});throw TypeError(`Invalid argument to NUMBER`)}var fp=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function pp(e,t){let n=e[0];if(n instanceof J)return new J(`DATETIME(${n.valueOf()})`);if(n instanceof df||n instanceof Y)return new df(n,lp(t,fp));throw TypeError(`Invalid argument to DATETIME`)}var mp=new Map;function hp(e){let t=Array.isArray(e)?e.join(` `):e,n=mp.get(t);return n===void 0&&(n=new Map,mp.set(t,n)),n}var gp=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:dp,DATETIME:pp,...t},this._useIsolating=n,this._transform=r,this._intls=hp(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new cp(this,n,t);try{return op(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new J().toString(r);throw e}}},_p=/^(-?[a-zA-Z][\w-]*) *= */gm,em=/\.([a-zA-Z][\w-]*) *= */y,tm=/\*?\[/y,nm=/(-?[0-9]+(?:\.([0-9]+))?)/y,rm=/([a-zA-Z][\w-]*)/y,im=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,am=/^[A-Z][A-Z0-9_-]*$/,om=/([^{}\n\r]+)/y,sm=/([^\\"\n\r]*)/y,cm=/\\([\\"])/y,lm=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,um=/^\n+/,dm=/ +$/,fm=/ *\r?\n/g,pm=/( *)$/,mm=/{\s*/y,hm=/\s*}/y,gm=/\[\s*/y,_m=/\s*] */y,eh=/\s*\(\s*/y,th=/\s*->\s*/y,nh=/\s*:\s*/y,rh=/\s*,?\s*/y,ih=/\s+/y,ah=class{constructor(e){this.body=[],_p.lastIndex=0;let t=0;for(;;){let n=_p.exec(e);if(n===null)break;t=_p.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(em);){let t=o(em),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(om)&&(r=o(om)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=S(i.value,um),u([i],i.length)):r?S(r,dm):null}function u(r=[],i){for(;;){if(n(om)){r.push(o(om));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=S(s,dm));let c=[];for(let e of r)e instanceof oh&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(mm,SyntaxError);let e=f();if(i(hm))return e;if(i(th)){let t=h();return i(hm,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(im)){let[,e,t,n=null]=a(im);if(e===`$`)return{type:`var`,name:t};if(i(eh)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(am.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(rh)}}function m(){let e=f();return e.type===`mesg`&&i(nh)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(tm);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(gm,SyntaxError);let e;return e=n(nm)?v():{type:`str`,value:o(rm)},i(_m,SyntaxError),e}function _(){if(n(nm))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(nm),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(sm),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(cm))return o(cm);if(n(lm)){let[,e,t]=a(lm),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(ih),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return C(e.slice(n,t))}return e[t-1]===` `&&C(e.slice(n,t))}function S(e,t){return e.replace(t,``)}function C(e){return new oh(e.replace(fm,`
`),pm.exec(e)[1].length)}}},oh=class{constructor(e,t){this.value=e,this.length=t}},sh=RegExp(`^([a-z]{2,3}|\\*)(?:-([a-z]{4}|\\*))?(?:-([a-z]{2}|\\*))?(?:-(([0-9][a-z0-9]{3}|[a-z0-9]{5,8})|\\*))?$`,`i`),ch=class{constructor(e){let t=sh.exec(e.replace(/_/g,`-`));if(!t){this.isWellFormed=!1;return}let[,n,r,i,a]=t;n&&(this.language=n.toLowerCase()),r&&(this.script=r[0].toUpperCase()+r.slice(1)),i&&(this.region=i.toUpperCase()),this.variant=a,this.isWellFormed=!0}isEqual(e){return this.language===e.language&&this.script===e.script&&this.region===e.region&&this.variant===e.variant}matches(e,t=!1,n=!1){return(this.language===e.language||t&&this.language===void 0||n&&e.language===void 0)&&(this.script===e.script||t&&this.script===void 0||n&&e.script===void 0)&&(this.region===e.region||t&&this.region===void 0||n&&e.region===void 0)&&(this.variant===e.variant||t&&this.variant===void 0||n&&e.variant===void 0)}toString(){return[this.language,this.script,this.region,this.variant].filter(e=>e!==void 0).join(`-`)}clearVariants(){this.variant=void 0}clearRegion(){this.region=void 0}addLikelySubtags(){let e=dh(this.toString().toLowerCase());return e?(this.language=e.language,this.script=e.script,this.region=e.region,this.variant=e.variant,!0):!1}},lh={ar:`ar-arab-eg`,"az-arab":`az-arab-ir`,"az-ir":`az-arab-ir`,be:`be-cyrl-by`,da:`da-latn-dk`,el:`el-grek-gr`,en:`en-latn-us`,fa:`fa-arab-ir`,ja:`ja-jpan-jp`,ko:`ko-kore-kr`,pt:`pt-latn-br`,sr:`sr-cyrl-rs`,"sr-ru":`sr-latn-ru`,sv:`sv-latn-se`,ta:`ta-taml-in`,uk:`uk-cyrl-ua`,zh:`zh-hans-cn`,"zh-hant":`zh-hant-tw`,"zh-hk":`zh-hant-hk`,"zh-mo":`zh-hant-mo`,"zh-tw":`zh-hant-tw`,"zh-gb":`zh-hant-gb`,"zh-us":`zh-hant-us`},uh=[`az`,`bg`,`cs`,`de`,`es`,`fi`,`fr`,`hu`,`it`,`lt`,`lv`,`nl`,`pl`,`ro`,`ru`];function dh(e){if(Object.prototype.hasOwnProperty.call(lh,e))return new ch(lh[e]);let t=new ch(e);return t.language&&uh.includes(t.language)?(t.region=t.language.toUpperCase(),t):null}function fh(e,t,n){let r=new Set,i=new Map;for(let e of t)new ch(e).isWellFormed&&i.set(e,new ch(e));e:for(let t of e){let e=t.toLowerCase(),a=new ch(e);if(a.language!==void 0){for(let t of i.keys())if(e===t.toLowerCase()){if(r.add(t),i.delete(t),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}if(a.addLikelySubtags()){for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}a.clearVariants();for(let[e,t]of i.entries())if(t.matches(a,!0,!0)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}if(a.clearRegion(),a.addLikelySubtags()){for(let[e,t]of i.entries())if(t.matches(a,!0,!1)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}a.clearRegion();for(let[e,t]of i.entries())if(t.matches(a,!0,!0)){if(r.add(e),i.delete(e),n===`lookup`)return Array.from(r);if(n===`filtering`)continue;continue e}}}return Array.from(r)}function ph(e,t,{strategy:n=`filtering`,defaultLocale:r}={}){let i=fh(Array.from(e??[]).map(String),Array.from(t??[]).map(String),n);if(n===`lookup`){if(r===void 0)throw Error("defaultLocale cannot be undefined for strategy `lookup`");i.length===0&&i.push(r)}else r&&!i.includes(r)&&i.push(r);return i}var mh=3456e4;function hh(e,t=()=>localStorage){try{return JSON.parse(t().getItem(`ferz.${e}`)??`null`)}catch{return null}}function gh(e,t){try{localStorage.setItem(`ferz.${e}`,JSON.stringify(t))}catch{}}function _h(e,t){let n=RegExp(`(?:^|; )ferz-${e}=([^;]*)`).exec(document.cookie)?.[1]??String(hh(e)),r=fn(t.find(e=>e===n)??t[0]);return R(()=>void(document.cookie=`ferz-${e}=${r.value}; max-age=${mh}; path=/; samesite=strict`)),location.protocol===`file:`&&R(()=>gh(e,r.value)),r}var eg=[`auto`,`light`,`dark`],tg=_h(`theme`,eg),ng=_h(`sound`,[`true`,`false`]);R(()=>void(document.documentElement.dataset.theme=tg.value));var rg=fn({}),ig={en:`English`,es:`Español`,de:`Deutsch`,fr:`Français`,ru:`Русский`},ag=Object.keys(ig),og=_h(`language`,[`auto`,...ag]),sg=_n(()=>ph(og.value===`auto`?navigator.languages:[og.value],ag,{defaultLocale:`en`,strategy:`lookup`})[0]??`en`);R(()=>void(document.documentElement.lang=sg.value));var cg=e=>typeof e==`string`?e:``;function lg([e],{form:t}){let n=dg.value.getMessage(`word-${cg(e)}`),r=n?.attributes[cg(t)]??n?.value;return r?dg.value.formatPattern(r):cg(e)}function ug([e]){return cg(e).replace(/^./u,e=>e.toUpperCase())}var dg=_n(()=>{let e=new gp(sg.value,{useIsolating:!1,functions:{WORD:lg,CAPITAL:ug}});for(let[t,n]of Object.entries(rg.value))t.includes(`/messages/${sg.value}/`)&&e.addResource(new ah(n));return e});function X(e,t={}){let n=dg.value.getMessage(e)?.value,r=Object.entries(t).map(([e,t=``])=>[e,typeof t==`object`?fg(t):t]),i=n?[]:[Error(`no such message`)],a=n?dg.value.formatPattern(n,Object.fromEntries(r),i):e;for(let t of i)console.error(`Catalogue: ${e}: ${t.message}`);return a}function fg({id:e,args:t}){return X(e,t)}function Z(...e){return e.filter(Boolean).join(` `)}function pg(e,t){if(!e||!t)return;let[n,r]=[e.getBoundingClientRect(),t.getBoundingClientRect()];(r.top<n.top||r.bottom>n.bottom)&&(e.scrollTop+=r.top-n.top-(n.height-r.height)/2),(r.left<n.left||r.right>n.right)&&(e.scrollLeft+=r.left-n.left-(n.width-r.width)/2)}var mg=`abcdefgh`,hg=new Map([[`ArrowLeft`,[-1,0]],[`ArrowRight`,[1,0]],[`ArrowUp`,[0,1]],[`ArrowDown`,[0,-1]]]);function gg(e,t,n){let r=hg.get(t);if(!r)return;let i=n===`white`?1:-1;if(!e)return i>0?`e2`:`e7`;let a=(e,t)=>Math.min(7,Math.max(0,e+i*t));return`${mg[a(mg.indexOf(e.charAt(0)),r[0])]}${a(Number(e[1])-1,r[1])+1}`}function _g({pen:e,drawn:t=[],onDraw:n,view:r},i){let[a,o]=rt(),s=P(void 0);N(()=>o(void 0),[r.fen,e===void 0]);let c=(r,a)=>{let s=a===r?void 0:a,c=t.find(e=>e.orig===r&&e.dest===s),l=c?.brush===e;o(void 0),i(l?X(`draw-erased`):s?X(`draw-arrow`,{from:r,to:s}):X(`draw-circle`,{square:r})),n?.([...t.filter(e=>e!==c),...l?[]:[{orig:r,dest:s,brush:e}]])},l=e=>{if(a)return c(a.orig,e);o({orig:e}),i(X(`draw-begun`,{square:e}))},u=()=>(s.current=void 0,o(void 0),a!==void 0),d=e=>({onPointerDown:t=>{s.current=e(t),t.currentTarget.setPointerCapture(t.pointerId)},onPointerMove:t=>{let[n,r]=[s.current,s.current&&e(t)];n&&r&&r!==(a?.dest??n)&&o({orig:n,dest:r===n?void 0:r})},onPointerUp:t=>{let[n,r]=[s.current,e(t)];s.current=void 0,!n||!r?u():r===n?l(r):c(n,r)},onPointerCancel:u,onContextMenu:e=>e.preventDefault()});return{unfinished:a&&e?[{...a,brush:e,modifiers:{lineWidth:6}}]:[],touch:l,cancel:u,gestures:d}}var e_=Symbol.for(`pv`),t_=0;function Q(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:e_,__v:--t_,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}function n_({color:e,role:t}){return Q(`span`,{class:`cg-wrap piece-image`,children:y(`piece`,{class:Z(e,t,t===`unicorn`&&`knight`)})})}function r_({color:e,letters:t,column:n=0,upward:r,onAnswer:i}){let a=P(null),o=P(!1);return N(()=>{let e=document.activeElement;return a.current?.querySelector(`button`)?.focus({preventScroll:!0}),()=>void(e instanceof HTMLElement&&e.focus({preventScroll:!0}))},[]),Q(`div`,{ref:a,class:`promotion`,onPointerDown:()=>o.current=!0,onClick:e=>(o.current||e.detail===0)&&i(e.target.closest(`button`)?.value),onKeyDown:e=>{e.stopPropagation(),e.key===`Escape`&&i()},children:Q(`div`,{class:Z(r&&`upward`),style:{left:`${12.5*n}%`},children:[...gr].filter(([e])=>t.includes(e)).map(([t,n])=>Q(`button`,{type:`button`,value:t,"aria-label":X(`board-promote`,{piece:n}),children:Q(n_,{color:e,role:n})},t))})})}var i_=180;function a_({view:e,last:t,movable:n,onPremove:r}){let i=new Map;for(let{from:t,to:r}of n===e.turn?e.legal:[])i.set(t,[...i.get(t)??[],r]);return{fen:e.fen,turnColor:e.turn,check:e.check,lastMove:t?.from?[t.from,t.to]:void 0,movable:{color:n,dests:i},premovable:{enabled:r!==void 0}}}function o_(e){let{view:t,orientation:n,last:r,movable:i,premove:a,drawn:o=[],marks:s={},config:c}=e,l=P(null),u=P(null),d=P(e);d.current=e;let f=P(!1),[p,m]=rt(),[h,g]=rt(``),[_,v]=rt(),y=_g(e,g),b=[...e.shapes??[],...y.unfinished],[x,S]=rt(0),C=()=>S(e=>e+1),w=e=>void Promise.resolve(d.current.onMove?.(e)).finally(C);N(()=>{if(!l.current)return;let r=cf(l.current,{fen:t.fen,orientation:n,disableContextMenu:!0,animation:{duration:matchMedia(`(prefers-reduced-motion: reduce)`).matches?0:i_},movable:{free:!1,events:{after:(e,t)=>function(e,t,n){return e.legal.some(e=>e.from===t&&e.to===n&&e.promotes)}(d.current.view,e,t)?v({from:e,to:t}):w(e+t)}},premovable:{events:{set:(e,t)=>d.current.onPremove?.({from:e,to:t}),unset:()=>d.current.onPremove?.()}},drawable:{onChange:e=>{let{onDraw:t,drawn:n=[]}=d.current;t&&f.current?t([...e]):t&&(r.state.drawable.shapes=[...n])}}});return u.current=r,e.groundRef&&(e.groundRef.current=r),()=>r.destroy()},[]),N(()=>{v(void 0),u.current?.set({...a_(e),drawable:{shapes:[...o]}}),c?u.current?.set(c):i||u.current?.cancelMove()},[t.fen,t.legal.length,r?.from,r?.to,i,x]),N(()=>void(c&&u.current?.set(c)),[c]),N(()=>u.current?.set({orientation:n}),[n]),N(()=>u.current?.setAutoShapes(b),[JSON.stringify(b)]),N(()=>u.current?.setShapes([...o]),[JSON.stringify(o)]),N(()=>{if(!u.current)return;let{state:e}=u.current;e.highlight.custom=new Map(Object.entries(p?{...s,[p]:`${s[p]??``} cursor`}:s)),e.premovable.current=a&&[a.from,a.to],e.dom.redraw()},[JSON.stringify(s),p,a]);let T=(e,t)=>{if(!u.current||!e)return;let{selected:n,pieces:r,movable:{color:i,dests:a,free:o},turnColor:s}=u.current.state;n&&n!==e&&!o&&i===s&&(t||r.get(e)?.color!==s)&&!a?.get(n)?.includes(e)&&w(n+e)},ee=e=>(u.current?.state.dom.bounds.clear(),u.current?.getKeyAtDomPos([e.clientX,e.clientY])),E=e=>{let t=ee(e);f.current=e.button!==0||e.shiftKey,f.current||T(t,!1)},te=e=>u.current?.state.draggable.current?.started&&T(ee(e),!0),D=t=>{if(!u.current||!p&&!t.currentTarget.matches(`:focus-visible`))return;let{pieces:r,selected:i}=u.current.state,a=gg(p,t.key,n);if(a){let t=r.get(a);m(a),g(t?`${a}, ${function(e,t,n){return X(`board-piece`,{colour:e,piece:function(e,t){return e===`chaturanga`&&{queen:`ferz`,bishop:`elephant`}[t]||t}(n,t)})}(t.color,t.role,e.variant)}`:a)}else if((t.key===`Enter`||t.key===` `)&&p&&e.pen)y.touch(p);else if((t.key===`Enter`||t.key===` `)&&p)T(p,!1),u.current.selectSquare(p===i?null:p),u.current.state.selected&&g(X(`board-picked-up`,{square:p}));else if(t.key===`Escape`&&e.pen){if(!y.cancel())return}else if(t.key===`Escape`)u.current.cancelMove();else return;t.preventDefault()},ne=({from:e,to:t},n)=>{v(void 0),n?w(e+t+n):C()},re=mg.indexOf(_?.to.charAt(0)??``);return Q(`div`,{class:Z(`board`,e.pen&&`drawing`),"data-variant":e.variant,tabIndex:0,role:`application`,"aria-label":X(e.pen?`draw-board`:`board-label`),onKeyDown:D,onBlur:()=>m(void 0),children:[Q(`div`,{ref:l,"aria-hidden":`true`,onPointerDown:E,onPointerUp:te}),e.pen&&Q(`div`,{class:`paper`,...y.gestures(ee)}),Q(`div`,{class:`unseen`,"aria-live":`polite`,children:h}),_&&Q(r_,{color:t.turn,letters:e.promotions??`qrbn`,column:n===`white`?re:7-re,upward:t.turn!==n,onAnswer:e=>ne(_,e)})]})}var s_=new Map([[`You`,`shell-you`],[`White`,`word-white`],[`Black`,`word-black`]]);function c_(e){let t=s_.get(e);return t?X(t):e}function l_({key:e,code:t,ctrlKey:n,metaKey:r,shiftKey:i}){let a=/^[^\0-\x7f]$/.test(e)&&t.startsWith(`Key`)?t.slice(-1):e,o=a.length===1?a.toLowerCase():a;return n||r?`mod+${i?`shift+`:``}${o}`:o}function u_(e){let t=P(e);t.current=e,N(()=>{let e=e=>{let n=!e.altKey&&!e.defaultPrevented&&!(e.target instanceof Element&&e.target.closest(`input:not([type=checkbox]), textarea, select, dialog`)!==null)&&t.current[l_(e)];n&&(e.preventDefault(),n())};return addEventListener(`keydown`,e),()=>removeEventListener(`keydown`,e)},[])}function d_(e){let[t=``,n]=location.hash.replace(/^#\/?/,``).split(`?`),[r=``,...i]=t.split(`/`);return{number:e,name:r||`play`,path:i,query:new URLSearchParams(n)}}var f_=fn(d_(0));addEventListener(`hashchange`,function(){f_.value=d_(f_.value.number+1),scrollTo(0,0)});function p_(e){at(()=>void(document.title=`${e} · Ferz`),[e])}var m_={first:`M6 5v14M18 5l-7 7 7 7`,previous:`M15 5l-7 7 7 7`,next:`M9 5l7 7-7 7`,last:`M18 5v14M6 5l7 7-7 7`,flip:`M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4`,undo:`M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3`,redo:`M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3`,hint:`M10 21h4M9 17h6v-2.5a6 6 0 1 0-6 0z`,hurry:`M4 6l7 6-7 6zM13 6l7 6-7 6z`,draw:`M5 9h14M5 15h14`,resign:`M6 21V4M6 5h13l-3 4 3 4H6`,remove:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13`,comment:`M4 5h16v11H10l-4 4v-4H4z`,book:`M12 7v13M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2`,promote:`M5 4h14M12 20V9M7 13l5-5 5 5`,pencil:`M4 20l1-5L16 4l4 4L9 19zM13 7l4 4`,arrow:`M5 19L18 6M9 6h9v9`,hand:`M6 3l12 9-5.5 1.5L10 19z`,settings:`M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z`,close:`M6 6l12 12M18 6L6 18`};function h_({name:e}){return Q(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:Q(`path`,{d:m_[e]})})}function $({onClick:e,repeats:t,...n}){return Q(`button`,{type:`button`,...n,onClick:n=>void((t||n.detail<2)&&e())})}function g_({icon:e,label:t,...n}){return Q($,{class:`quiet`,title:t,"aria-label":t,...n,children:Q(h_,{name:e})})}function __({score:e,orientation:t,off:n}){let r=P(.5);return r.current=e?.share??r.current,Q(`div`,{class:Z(`evaluation-bar`,t===`black`&&`flipped`,n&&`off`),"aria-hidden":`true`,children:Q(`div`,{style:{flexBasis:`${100*r.current}%`}})})}function e1({score:e}){return Q(`span`,{class:Z(`score`,e.share<.5?`for-black`:`for-white`),children:e.text})}var t1=1.76,n1=7;function r1({rows:e,children:t}){return Q(`div`,{class:`move-group`,style:{containIntrinsicSize:`auto ${e*n1}rem auto ${e*t1}rem`},children:t})}function i1(e,t){let n=e?.querySelector(`[value="${t}"]`),r=n?.closest(`.move-group`);n?.classList.add(`current`),r?.classList.contains(`in-hand`)||e?.querySelector(`:scope > .in-hand`)?.classList.remove(`in-hand`),r?.classList.add(`in-hand`);let i=()=>n?pg(e,n):e?.scrollTo(0,0);i();let a=new ResizeObserver(i);e&&a.observe(e);let o=requestAnimationFrame(()=>o=requestAnimationFrame(i));return()=>{cancelAnimationFrame(o),a.disconnect(),n?.classList.remove(`current`)}}var a1=40;function o1(e,t,n,r){let{isWhite:i,number:a}=ei(e.fen),o=Q(`button`,{type:`button`,class:Z(`move`,n&&`undone`,!i&&`second`,r?.kind),value:t+1,tabIndex:-1,disabled:n,children:[e.san,r?.mark,r&&Q(`small`,{children:r.aside})]},t);return i||t===0?[Q(`span`,{children:a},`number ${t}`),o]:[o]}function s1({moves:e,first:t,played:n,notes:r}){return ot(()=>Q(r1,{rows:Math.ceil(e.length/2),children:e.flatMap((e,i)=>o1(e,t+i,i>=n,r?.[t+i]))}),[...e,n,r])}function c1({moves:e,undone:t=[],notes:n}){let[r,i]=[[...e,...t],[]],a=a1-Number(r[0]!==void 0&&!ei(r[0].fen).isWhite);for(let t=0;t<r.length;[t,a]=[a,a+a1]){let o=Math.max(0,Math.min(a,e.length)-t);i.push(Q(s1,{moves:r.slice(t,a),first:t,played:o,notes:n},t))}return i}function l1({moves:e,notes:t,undone:n,ply:r,onLook:i}){let a=P(null),o=ot(()=>c1({moves:e,undone:n,notes:t}),[e,t,n]);return N(()=>i1(a.current,r),[r,o]),Q(`div`,{ref:a,class:`sheet`,role:`group`,"aria-label":X(`board-moves`),tabIndex:0,onClick:({target:e})=>e instanceof HTMLButtonElement&&i(Number(e.value)),children:o})}var u1=[`first`,`previous`,`next`,`last`];function d1({onJump:e,onFlip:t,children:n}){return u_({Home:()=>e(`first`),ArrowLeft:()=>e(`previous`),ArrowRight:()=>e(`next`),End:()=>e(`last`),f:t}),Q(`div`,{class:`stepper`,children:[Q(g_,{icon:`flip`,label:X(`board-flip`),repeats:!0,onClick:t}),u1.map(t=>Q(g_,{icon:t,label:X(`board-${t}`),repeats:!0,onClick:()=>e(t)},t)),n]})}function f1({title:e,class:t,variant:n,stage:r,below:i,children:a}){return Q(`div`,{class:Z(`table`,t),"data-variant":n,children:[e&&Q(`h1`,{class:`unseen`,children:e}),Q(`div`,{class:`stage`,children:r}),Q(`div`,{class:`panel`,children:a}),i&&Q(`div`,{class:`below`,children:i})]})}var p1=[`inaccuracy`,`mistake`,`blunder`],m1={brilliant:`!!`,great:`!`,inaccuracy:`?!`,mistake:`?`,blunder:`??`},h1={brilliant:`#0a8585`,great:`#2a6fc9`,best:`#4a801b`,inaccuracy:`#a08200`,mistake:`#c25a00`,blunder:`#cc2f2f`};function g1(e){return p1.some(t=>t===e)}function _1(e,t){return ti(e,!0)+(m1[t]??``)}function e0(e,t,n=m1[t]){return n?[{orig:e.to,label:{text:n,fill:h1[t]}}]:[]}function t0(e,t){return c_(e[t].name??(t===`white`?`White`:`Black`))}function n0(e){return e===null?`–`:X(`review-percent`,{number:Math.round(e)})}function r0({shares:e}){let t=Math.max(1,e.length-1),n=e.map((e,t)=>`${t},${1-e}`).join(` `);return Q(`svg`,{class:`course`,viewBox:`0 0 ${t} 1`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[Q(`polygon`,{points:`0,1 ${n} ${t},1`}),Q(`line`,{x2:t,y1:`0.5`,y2:`0.5`})]})}function i0({report:e,ply:t,onLook:n}){let{moves:r}=e,i=e=>`${100*e/r.length}%`,a=ot(()=>Q(x,{children:[Q(r0,{shares:[e.start_score,...r.map(e=>e.score)].map(e=>e.share)}),r.map(({phase:e},t)=>t>0&&e!==r[t-1]?.phase&&Q(`i`,{class:`phase`,style:{left:i(t)},title:X(`review-phase`,{phase:e})},t)),r.map((e,t)=>m1[e.verdict]&&Q(`b`,{class:e.verdict,style:{left:i(t+1),bottom:`${100*e.score.share}%`},title:_1(e,e.verdict)},t))]}),[e,sg.value]),o=e=>{let t=e.currentTarget.getBoundingClientRect();e.buttons===1&&n(Math.round((e.clientX-t.left)/t.width*r.length))};return Q(`div`,{class:`graph`,role:`img`,"aria-label":X(`review-graph`),onPointerDown:o,onPointerMove:o,children:[a,Q(`i`,{class:`now`,style:{left:i(t)}})]})}function a0(e,t){return ei(t.fen).isWhite===(e===`white`)}function o0({report:e,ply:t,side:n,onSeek:r}){let i=e.heading[n],a=e.moves.findLast((e,r)=>r<t&&a0(n,e))?.clock,o=[`brilliant`,`great`].filter(e=>i[e]>0),s=e=>{let t=X(`review-count-${e}`,{count:i[e]});return Q($,{class:e,repeats:!0,title:t,"aria-label":t,disabled:i[e]===0,onClick:()=>r(t=>t.verdict===e&&a0(n,t)),children:[i[e],` `,Q(`b`,{children:m1[e]})]},e)};return Q(`section`,{"aria-label":X(`review-side`,{side:n}),children:[Q(`h2`,{children:[Q(`i`,{class:`disc ${n}`}),Q(`span`,{title:t0(e.heading,n),children:[t0(e.heading,n),` `,Q(`small`,{class:`faint`,children:i.rating})]}),a!=null&&Q(`time`,{class:`faint`,children:function(e){let[t,n]=[Math.floor(e/3600),Math.floor(e/60)%60];return[...t>0?[t]:[],n,e%60].map((e,t)=>String(e).padStart(t>0?2:1,`0`)).join(`:`)}(a)})]}),Q(`p`,{children:[Q(`strong`,{children:n0(i.accuracy)}),` `,Q(`span`,{class:`faint`,children:X(`review-accuracy`)})]}),Q(`div`,{class:`counts`,children:[...o,...p1].map(s)})]})}function s0(e){return Q(`div`,{class:`reviewed-players`,children:[Q(o0,{...e,side:`white`}),Q(o0,{...e,side:`black`})]})}function c0({name:e,moves:t,current:n,onLook:r}){return t.length===0?null:Q(`p`,{class:`told-line`,role:`group`,"aria-label":e,children:[Q(`small`,{children:e}),t.map((e,t)=>Q($,{class:Z(`move`,t===n&&`current`),"aria-current":t===n,onClick:()=>r(t),children:ti(e,t===0)},t))]})}var l0=1.5,u0=4;function d0({report:{moves:e,priorities:t,side:n},onLook:r}){let i=t.flatMap(t=>e.slice(t-1,t).map(e=>({ply:t,move:e}))),a=({move:e})=>Number(n!==null&&!a0(n,e)),o=i.sort((e,t)=>a(e)-a(t)).slice(0,u0);return o.length===0?null:Q(`p`,{class:`told-line priorities`,children:[Q(`small`,{children:X(`people-first`)}),o.map(({ply:e,move:t})=>Q($,{class:`move`,onClick:()=>r(e),children:_1(t,t.verdict)},e)),Q(`span`,{class:`faint`,children:X(`people-first-why`)})]})}function f0(e){let{heading:t,moves:n}=e.report;return n.length===0?Q(`p`,{children:X(`review-no-moves`)}):Q(x,{children:[Q(d0,{...e}),[`white`,`black`].map(e=>Q(`p`,{children:[Q(`b`,{children:t0(t,e)}),`: `,p1.map(n=>X(`review-count-${n}`,{count:t[e][n]})).join(`, `)]},e)),Q(`p`,{class:`faint`,children:X(`review-help`)})]})}function p0({move:e}){let[t]=e.better;return Q(x,{children:[Q(`h2`,{children:[Q(`span`,{class:e.verdict,children:X(`review-is-${e.verdict}`,{move:_1(e,e.verdict)})}),Q(e1,{score:e.score})]}),e.reason.length>0&&Q(`p`,{children:e.reason.map(fg).join(` `)}),t&&Q(`p`,{class:`faint`,children:[X(`review-was-best`,{move:t.san,score:e.best_score.text}),` `,e.loss>=l0&&X(`review-cost`,{move:e.san,count:Math.round(e.loss)})]})]})}function m0(e){let{report:t,move:n,aside:r,onAside:i}=e,{note:a}=n??t,o=P(null);return N(()=>o.current?.scrollTo(0,0),[n]),Q(`div`,{ref:o,class:`remarks`,role:`group`,"aria-label":X(`review-remarks`),tabIndex:0,children:[Q(`div`,{"aria-live":`polite`,children:n?Q(p0,{move:n}):Q(f0,{...e})}),n&&[`why`,`better`].map(e=>Q(c0,{name:X(`review-line-${e}`),moves:n[e],current:r?.line===e?r.index:void 0,onLook:t=>i({line:e,index:t})},e)),n&&n.people.length>0&&Q(`p`,{class:`faint`,children:n.people.map(fg).join(` `)}),a&&Q(`blockquote`,{children:a})]})}var h0=150;function g0({report:e,start:t,onRest:n,action:r,links:i}){var a;let{moves:o,heading:s}=e,c=e=>Math.max(0,Math.min(Math.trunc(e)||0,o.length)),l=fr({ply:c(t.ply??0)}),u=fr(t.side??e.side??`white`),{ply:d,aside:f}=l.value,p={ply:d,side:u.value},m=o[d-1],h=e=>void(l.value={ply:c(e)}),g=({line:e,index:t})=>{let{ply:n}=l.value,r=(o[n-1]?.[e].length??0)-1;l.value={ply:n,aside:Math.min(t,r)<0?void 0:{line:e,index:Math.min(t,r)}}},_=e=>{let{ply:t,aside:n}=l.value;n&&(e===`next`||e===`previous`)?g({...n,index:n.index+(e===`next`?1:-1)}):h(function(e,t,n){return{first:0,previous:Math.max(0,t-1),next:Math.min(n,t+1),last:n}[e]}(e,t,o.length))},v=(e,t=1)=>{let n=o.flatMap((t,n)=>e(t)?[n+1]:[]).sort((e,n)=>(e-n)*t);h(n.find(e=>(e-l.value.ply)*t>0)??n[0]??l.value.ply)},y=e=>v(e=>g1(e.verdict),e);u_({n:()=>y(1),p:()=>y(-1),w:()=>g({line:`why`,index:1}),b:()=>g({line:`better`,index:0}),Escape:()=>h(l.value.ply)});let b=`${t0(s,`white`)} – ${t0(s,`black`)}`;p_(b),at(()=>{let e=setTimeout(()=>n(p),h0);return()=>clearTimeout(e)},[d,u.value]);let S=ot(()=>o.map(({verdict:e,score:t})=>({mark:m1[e],kind:m1[e]&&e,aside:t.text})),[o]),C=f?m?.[f.line][f.index]:m,w=Q(x,{children:[Q(__,{score:(f?.line===`better`?m?.best_score:m?.score)??e.start_score,orientation:u.value}),Q(o_,{view:_r(e.start,C),last:C,orientation:u.value,shapes:m&&!f?function(e){let[t]=e.better,n=g1(e.verdict)?e.why[1]:void 0;return[...t?[ni(t,`green`)]:[],...n?[ni(n,`red`)]:[],...e0(e,e.verdict)]}(m):[]})]}),T=Q(x,{children:[Q(`p`,{class:`grow faint`,children:[s.result!==`*`&&s.result,s.opening,!(a=s.event)||[`?`,`Casual game`,`Engine game`].includes(a)?``:a,s.date].filter(Boolean).join(` · `)}),i?.(p)]});return Q(f1,{title:b,class:Z(`review`,f&&`in-line`),stage:w,below:T,children:[Q(s0,{report:e,ply:d,onSeek:v}),o.length>0&&Q(i0,{report:e,ply:d,onLook:h}),Q(m0,{report:e,move:m,aside:f,onAside:g,onLook:h}),Q(l1,{moves:o,notes:S,ply:d,onLook:h}),Q(`div`,{class:`controls`,children:[Q(d1,{onJump:_,onFlip:()=>u.value=u.value===`white`?`black`:`white`}),Q(`div`,{class:`row`,children:[Q($,{repeats:!0,disabled:!o.some(e=>g1(e.verdict)),onClick:()=>y(1),children:X(`review-next-fault`)}),r?.(p)]})]})]})}function _0({title:e,onClose:t,children:n}){let r=P(null);return N(()=>{let e=document.activeElement;return r.current?.showModal(),()=>queueMicrotask(()=>e instanceof HTMLElement&&e.focus({preventScroll:!0}))},[]),Q(`dialog`,{ref:r,"aria-label":e,onClose:()=>void t(),children:[Q(`h2`,{children:e}),n]})}var ev=fn();function tv(e){ev.peek()?.resolve(e),ev.value=void 0}f_.subscribe(()=>tv(!1));function nv(){return ev.value?Q(_0,{title:ev.value.question,onClose:()=>tv(!1),children:Q(`div`,{class:`row end`,children:[Q($,{onClick:()=>tv(!1),children:X(`shell-cancel`)}),Q($,{class:`danger`,onClick:()=>tv(!0),children:ev.value.yes})]})}):null}fn(`open`),(new URLSearchParams(location.search).get(`profile`)??``).trim().replace(/^default$/i,``);var rv=class extends Error{reason;status;constructor(e,t=0){super(e.id),this.reason=e,this.status=t}};function iv(e){return e instanceof rv?fg(e.reason):typeof e==`object`&&e&&`id`in e&&`args`in e?fg(e):(console.error(`Unexpected:`,e),X(`shell-unexpected`))}var av=6e3,ov=15e3,sv=fn([]),cv=0;addEventListener(`unhandledrejection`,e=>{e.preventDefault(),function(e,t){let n=sv.peek().filter(t=>t.undo??t.text!==e),r={key:cv++,text:e,undo:t};return sv.value=[...n,r].slice(-3),()=>lv(r)}(iv(e.reason))});function lv(e){sv.value=sv.value.filter(t=>t!==e)}function uv(e){return lv(e),e.undo?.()}function dv({shown:e}){let t=P(null);return at(()=>{let n=setInterval(()=>t.current?.matches(`:hover, :focus-within`)||lv(e),e.undo?ov:av);return()=>clearInterval(n)},[]),Q(`div`,{class:`toast`,ref:t,children:[Q(`span`,{children:e.text}),e.undo&&Q($,{onClick:()=>uv(e),children:X(`shell-undo`)}),Q(g_,{icon:`close`,label:X(`shell-close`),onClick:()=>lv(e)})]})}function fv({shown:e}){return u_({"mod+z":()=>uv(e)}),null}function pv(){let e=sv.value.findLast(e=>e.undo);return Q(`div`,{class:`toasts`,"aria-live":`polite`,children:[sv.value.map(e=>Q(dv,{shown:e},e.key)),e&&Q(fv,{shown:e},`undo ${e.key}`)]})}function mv(e){let{label:t,checked:n,onChange:r,disabled:i}=e;return Q(`label`,{class:`toggle`,children:[Q(`input`,{type:`checkbox`,role:`switch`,checked:n,disabled:i,onChange:e=>void r(e.currentTarget.checked)}),t]})}function hv({label:e,children:t}){return Q(`label`,{class:`field`,children:[Q(`span`,{children:e}),t]})}function gv({label:e,options:t,value:n,onChange:r,disabled:i,bare:a}){let o=Q(`select`,{"aria-label":e,value:n,disabled:i,onChange:e=>void r(e.currentTarget.value),children:t.map(([e,t])=>Q(`option`,{value:e,children:t},e))});return a?o:Q(hv,{label:e,children:o})}function _v({label:e,options:t,value:n,onChange:r,disabled:i}){let a=st();return Q(`fieldset`,{disabled:i,children:[Q(`legend`,{children:e}),Q(`div`,{class:`segments`,children:t.map(([e,t])=>Q(`label`,{children:[Q(`input`,{type:`radio`,name:a,checked:e===n,onChange:()=>void r(e)}),t]},e))})]})}function ey({onSubmit:e,...t}){let n=t=>{t.preventDefault(),e()};return Q(`form`,{...t,onSubmit:n})}function ty({onClose:e,onProfiles:t}){let n=[[`auto`,X(`shell-language-auto`)],...Object.entries(ig)];return Q(_0,{title:X(`shell-settings`),onClose:e,children:[Q(gv,{label:X(`shell-language`),options:n,value:og.value,onChange:e=>og.value=e}),sg.value!==`en`&&Q(`p`,{class:`faint`,children:X(`shell-model-written`)}),Q(_v,{label:X(`shell-theme`),options:eg.map(e=>[e,X(`shell-theme-${e}`)]),value:tg.value,onChange:e=>tg.value=e}),Q(mv,{label:X(`shell-sound`),checked:ng.value===`true`,onChange:e=>ng.value=`${e}`}),Q(`div`,{class:`row end`,children:[t&&Q($,{onClick:()=>[e,t].forEach(e=>e()),children:[X(`profile-title`),`…`]}),Q($,{onClick:e,children:X(`shell-close`)})]})]})}function ny({home:e,links:t,badge:n,onProfiles:r,children:i}){let a=fr(!1);return Q(x,{children:[Q(`header`,{class:`top`,children:[Q(`a`,{class:`brand`,href:e,children:`Ferz`}),t&&Q(`nav`,{children:t}),n,Q(g_,{icon:`settings`,label:X(`shell-settings`),onClick:()=>a.value=!0})]}),Q(`main`,{children:i}),a.value&&Q(ty,{onProfiles:r,onClose:()=>a.value=!1}),Q(nv,{}),Q(pv,{})]})}var ry=[void 0,`tried`,`shown`,`helped`,`solved`],iy={raumschach:`Bc2 Cc2`,chaturanga:`e3, Nf3…`};function ay({onMove:e,variant:t=`chess`}){let n=P(null),r=()=>{let t=n.current?.value.trim();return n.current?.form?.reset(),t&&e(t)},i=X(`board-type-move`);return Q(ey,{class:`move-input`,onSubmit:r,children:Q(`input`,{ref:n,"aria-label":i,placeholder:`${i}: ${iy[t]??`e4, Nf3…`}`,autocapitalize:`off`,autocomplete:`off`,spellcheck:!1,maxLength:20})})}var oy=class{settled=Promise.resolve();add(e){let t=this.settled.then(e);return this.settled=t.catch(()=>void 0),t.then()}},sy={move:[[210,0,.07],[520,0,.025]],capture:[[320,0,.05],[900,0,.03],[170,.045,.09]],check:[[210,0,.07],[740,.03,.2]],refused:[[150,0,.09],[125,.1,.14]],end:[[440,0,.3],[330,.16,.5]],success:[[523,0,.2],[659,.1,.2],[784,.2,.45]]},cy=.3,ly;function uy(e){if(ng.peek()!==`false`&&navigator.userActivation?.hasBeenActive){ly??=new AudioContext;for(let[t,n,r]of sy[e]){let e=ly.currentTime+n,[i,a]=[new OscillatorNode(ly,{type:`triangle`,frequency:t}),new GainNode(ly)];a.gain.setValueAtTime(cy,e).exponentialRampToValueAtTime(.001,e+r),i.connect(a).connect(ly.destination),i.start(e),i.stop(e+r)}}}function dy(e){uy(/[+#]/.test(e)?`check`:e.includes(`x`)?`capture`:`move`)}function fy(e){return e.replace(/^\s*\d+\s*[.…]+|e\.?p\.?$|[x:+#=!?()\s–-]/g,``).replaceAll(`0`,`O`)}function py({san:e,uci:t,from:n,to:r}){let i=/^[KQRBN]/.exec(e)?.[0]??(e.startsWith(`O`)?`K`:``),a=r+t.slice(4).toUpperCase(),o=i?[``,n.charAt(0),n.charAt(1),n]:[n];return[fy(e),n+a,...o.map(e=>i+e+a)]}function my(e,t){let n=fy(t),r=[e=>e.uci===n||fy(e.san)===n,e=>py(e).includes(n),e=>py(e).some(e=>e.toLowerCase()===n.toLowerCase())].map(t=>e.filter(t)).find(e=>e.length>0);return r?.length===1?r[0]:void 0}var hy=700,gy=450;function _y(e){return new Promise(t=>setTimeout(t,e))}function e2({fen:e,solution:t,turns:n,played:r},i,a){let o=fr({is:`open`,ply:0}),[s]=rt(()=>new oy);at(()=>()=>void(o.value={...o.value}),[]);let c=async(i,o,s)=>{let c=r!==null&&n.length===1;if(s&&(s.solves||s.uci===r?.uci||!c||!a))return s;let l=await a?.(t[o-1]?.fen??e,s?.uci??i,c?t[0]?.uci:void 0),u=n[o/2]?.find(e=>e.uci===l?.uci);if(!u)throw new rv({id:`puzzle-illegal`,args:{}});return{...u,solves:u.solves||u.uci!==r?.uci&&l?.is_as_good===!0}},l=async e=>{if(o.value.is!==`open`)return;let{ply:r}=o.value,a=my(n[r/2]??[],e),s=o.value={is:`judged`,ply:r,move:a},l=e=>o.value===s&&(s=o.value=e),u=await c(e,r,a).catch(e=>void l({is:`open`,ply:r,illegal:e}));if(!u||o.value!==s)return;let d=u.uci===t[r]?.uci;u.solves?d&&n[r/2+1]?(dy(u.san),l({is:`judged`,ply:r,move:u,isRight:!0}),await _y(gy),l({is:`open`,ply:r+2})&&dy(t[r+1]?.san??``)):(uy(`success`),i(`solved`),l({is:`over`,ply:r,found:u,index:d?r:void 0})):(uy(`refused`),i(`wrong`),l({is:`judged`,ply:r,move:u,isRight:!1}),await _y(hy),l({is:`open`,ply:r,wrong:u}))};return{state:o.value,attempt:e=>s.add(()=>l(e)),hint:()=>{o.value.is===`open`&&(o.value={is:`open`,ply:o.value.ply,hasHint:!0},i(`hint`))},show:e=>{o.value.is!==`over`&&i(`shown`);let n=o.value.is===`over`?o.value.found:void 0;o.value={is:`over`,ply:o.value.ply,found:n,index:Math.max(-1,Math.min(e,t.length-1))}}}}var t2=!1;function n2({task:{solution:e,played:t},state:n,praise:r}){let i=e[n.ply];if(n.is===`over`){let{found:e}=n;return Q(`h2`,{class:`best`,children:e?X(e.uci===i?.uci?r:`puzzle-as-good`,{move:e.san}):X(`puzzle-solution`)})}let a=n.is===`open`?n.wrong:n.isRight===!1&&n.move;return a?Q(`h2`,{class:`blunder`,children:X(a.uci===t?.uci?`puzzle-same`:`puzzle-wrong`,{move:a.san})}):n.is===`judged`?null:n.illegal?Q(`p`,{class:`problem`,children:iv(n.illegal)}):n.hasHint?Q(`p`,{children:X(`puzzle-hint-given`,{square:i?.from})}):n.ply>0?Q(`h2`,{class:`best`,children:X(`tactics-go-on`,{reply:e[n.ply-1]?.san})}):null}function r2({task:e,top:t,heading:n,about:r,lineName:i,praise:a,conclusion:o,leave:s,judge:c,onDeed:l,onNext:u,children:d}){let{solution:f,played:p}=e,{state:m,attempt:h,hint:g,show:_}=e2(e,l,c),v=m.is===`over`,y=e=>v&&(()=>_((m.index??m.ply-1)+e)),b=()=>_(v?0:m.ply);u_({h:g,s:b,ArrowLeft:y(-1),ArrowRight:y(1)});let x=P(null);N(()=>{t2&&x.current?.parentElement?.querySelector(v?`.primary`:`.move-input input`)?.focus({preventScroll:!0})},[v]);let S=(e,t=!1)=>(t2=t,h(e)),C={..._r(e.fen),check:e.check},w=f[m.ply-1],T=m.is===`open`?w:m.is===`judged`?m.move??w:m.index===void 0?m.found:f[m.index],ee=[...T||!p?[]:[ni(p,`paleRed`)],...m.is===`open`&&m.hasHint?[{orig:f[m.ply]?.from,brush:`green`}]:[],...m.is===`judged`&&m.isRight===!1&&T?e0(T,`blunder`,`✕`):[],...T&&(m.is===`judged`?m.isRight:v&&T.fen===m.found?.fen)?e0(T,`best`,`✓`):[]],E=m.is===`open`?(e.turns[m.ply/2]??[]).flatMap(({from:e,to:t,uci:n})=>{let r=Math.abs(e.charCodeAt(0)-t.charCodeAt(0))>1;return[...new Set([n.slice(2,4),...r?[t]:[]])].map(t=>({from:e,to:t,promotes:n.length>4}))}):[];return Q(f1,{class:`puzzle padded`,stage:Q(o_,{view:{...T?_r(e.fen,T):C,legal:E},last:T??e.last,orientation:C.turn,movable:m.is===`open`?C.turn:void 0,onMove:e=>S(e),shapes:ee}),children:[t,Q(`div`,{children:[Q(`h2`,{children:[Q(`i`,{class:`disc ${C.turn}`}),` `,n]}),r]}),Q(`div`,{class:`feedback`,role:`status`,children:Q(n2,{task:e,state:m,praise:a})}),Q(`div`,{class:`row`,ref:x,children:[Q($,{disabled:v,onClick:g,children:X(`puzzle-hint`)}),Q($,{onClick:b,children:X(`puzzle-solution`)}),Q($,{class:v?`primary`:``,disabled:!v&&s===void 0,onClick:u,children:v?X(`puzzle-next`):s??X(`puzzle-next`)})]}),v?Q(`div`,{class:`stack`,children:[Q(c0,{name:i,moves:f,current:m.index,onLook:_}),o]}):Q(ay,{onMove:e=>S(e,!0)}),d]})}function i2({puzzle:e,outcome:t,link:n,judge:r,onOutcome:i,onNext:a,children:o}){let s=_1(e.played,e.verdict),c={wrong:`tried`,hint:`tried`,shown:`shown`,solved:t?`helped`:`solved`},l=Q(x,{children:[Q(`p`,{children:[Q(`b`,{class:e.verdict,children:s}),` `,e.reason.map(fg).join(` `)]}),Q(`a`,{href:n,children:e.opponent?X(`puzzle-game-against`,{name:c_(e.opponent)}):X(`puzzle-game`)})]});return Q(r2,{task:{...e,turns:[e.choices]},heading:X(`puzzle-goal-${e.goal}`,{side:_r(e.fen).turn}),about:Q(`p`,{children:X(`puzzle-task`,{move:s})}),lineName:X(`review-line-better`),praise:`puzzle-best`,conclusion:l,leave:X(`puzzle-next`),judge:r,onDeed:e=>i(c[e]),onNext:a,children:o})}var a2={tried:``,shown:`✕`,helped:`✓`,solved:`✓`};function o2({puzzles:e,outcomes:t,start:n=0,linkOf:r,judge:i,onOutcome:a,onOpen:o,children:s}){let c=e.findIndex(({key:e})=>(t[e]??`tried`)===`tried`),l=fr({index:e[n-1]?n-1:Math.max(0,c),round:0}),{index:u,round:d}=l.value,f=t=>void(l.value={index:(t+e.length)%e.length,round:l.value.round+1});u_({n:()=>f(l.value.index+1),p:()=>f(l.value.index-1)}),at(()=>o(u+1),[u]);let p=e[u];if(!p)return null;let m=e.filter(({key:e})=>{var n=t[e];return n===`solved`||n===`helped`}).length;return Q(i2,{puzzle:p,outcome:t[p.key],link:r(p),judge:i,onOutcome:e=>a(p.key,e),onNext:()=>f(u+1),children:Q(`div`,{class:`puzzle-list`,children:[Q(`p`,{class:m===e.length?`best`:`faint`,children:[X(`puzzle-number`,{number:u+1,total:e.length}),` · `,m===e.length?X(`puzzle-all-solved`):X(`puzzle-solved`,{count:m})]}),Q(`div`,{children:e.map(({key:e},n)=>{let r=t[e],i=X(`puzzle-outcome`,{number:n+1,outcome:r??`new`});return Q($,{class:r,title:i,"aria-label":i,"aria-current":n===u,onClick:()=>f(n),children:r&&a2[r]||n+1},n)})}),s]})},d)}function s2({title:e,headings:t,rows:n}){let r=Math.max(1,...n.map(e=>e.length));return n.length===0?null:Q(`div`,{class:`card scrolled`,role:`group`,"aria-label":e,tabIndex:0,children:Q(`table`,{children:[Q(`thead`,{children:Q(`tr`,{children:[Q(`th`,{class:`words`,children:Q(`h2`,{children:e})}),t.map(e=>Q(`th`,{children:e},e)),Q(`td`,{class:`extra`})]})}),Q(`tbody`,{children:n.map(({name:e,cells:t,length:n})=>Q(`tr`,{children:[Q(`th`,{scope:`row`,children:e}),t.map((e,t)=>Q(`td`,{children:e},t)),Q(`td`,{class:`extra bar`,children:Q(`div`,{style:{width:`${100*n/r}%`}})})]},e))})]})})}function c2(){return{...hh(`puzzles`)}}var l2=fn(c2());function u2(e,t){l2.value=function(e,t,n){return ry.indexOf(n)>ry.indexOf(e[t])?{...e,[t]:n}:e}({...l2.value,...c2()},e,t),gh(`puzzles`,l2.value)}function d2(e,{moves:t,errors:n},r=[t]){let i=100*n/Math.max(1,t);return{name:e,cells:[...r,n,i.toLocaleString(sg.value,{minimumFractionDigits:1,maximumFractionDigits:1})],length:i}}function f2({tactics:e,flaws:t,unexplained:n}){let r=(e,t)=>({name:e,cells:[`–`,`–`,t],length:t});return[...e.map(([e,t,n])=>({name:X(`report-tactic`,{tactic:e}),cells:[t,n,t+n],length:t+n})),...t.map(([e,t])=>r(X(`report-flaw`,{flaw:e}),t)),...n>0?[r(X(`report-unexplained`),n)]:[]]}function p2({report:e,start:t,onOpen:n}){let{name:r,games:i,wins:a,draws:o,losses:s,drill:c}=e;p_(r);let l=[X(`report-errors`),X(`report-rate`)],u=[X(`report-record`,{games:i,wins:a,draws:o,losses:s}),X(`report-mean-accuracy`,{accuracy:n0(e.accuracy)}),X(`review-count-mistake`,{count:e.mistakes}),X(`review-count-blunder`,{count:e.blunders})];return Q(`div`,{class:`stack`,children:[Q(`div`,{class:`report`,children:[Q(`h1`,{children:X(`report-habits-of`,{name:r})}),Q(`p`,{class:`faint`,children:u.join(` · `)})]}),c.puzzles.length>0&&Q(o2,{puzzles:c.puzzles,outcomes:l2.value,start:t,linkOf:({link:e,ply:t})=>`${e}#${t}`,onOutcome:u2,onOpen:n,children:c.total>c.puzzles.length&&Q(`p`,{class:`faint`,children:X(`report-costliest`,{total:c.total})})}),Q(`div`,{class:`report stack`,children:[Q(`p`,{class:`faint`,children:X(`report-error-means`)}),Q(s2,{title:X(`report-by-cause`),headings:[X(`report-allowed`),X(`report-missed`),X(`report-errors`)],rows:f2(e)}),Q(s2,{title:X(`report-by-phase`),headings:[X(`report-moves`),...l],rows:e.phases.map(([e,t])=>d2(X(`review-phase`,{phase:e}),t))}),Q(s2,{title:X(`report-by-clock`),headings:[X(`report-moves`),...l],rows:e.clock.map(([e,t])=>d2(X(`report-time-left`,{range:e}),t))}),Q(s2,{title:X(`report-by-opening`),headings:[X(`report-game-count`),X(`report-accuracy`),...l],rows:e.openings.map(([e,t,n,r])=>d2(fg(e),t,[n,n0(r)]))})]})]})}function m2(e){return Q(x,{children:[e(`white`),Q(`br`,{}),e(`black`)]})}function h2({number:e,link:t,heading:n,course:r}){return Q(`tr`,{children:[Q(`td`,{class:`extra`,children:e}),Q(`th`,{scope:`row`,children:Q(`a`,{href:t,children:m2(e=>`${t0(n,e)} ${n[e].rating?`(${n[e].rating})`:``}`)})}),Q(`td`,{children:n.result}),Q(`td`,{children:m2(e=>n0(n[e].accuracy))}),p1.map(e=>Q(`td`,{class:e,children:m2(t=>n[t][e])},e)),Q(`td`,{class:`extra spark`,children:Q(r0,{shares:r.map(e=>e/100)})}),Q(`td`,{class:`extra words`,children:[n.opening,Q(`br`,{}),Q(`small`,{class:`faint`,children:n.date})]})]})}function g2({games:e,player:t}){return p_(X(`report-games`)),Q(`section`,{class:`report card`,children:[Q(`h1`,{children:X(`report-games`)}),t&&Q(`a`,{href:t[1],children:X(`report-habits-of`,{name:t[0]})}),Q(`div`,{class:`scrolled`,role:`group`,"aria-label":X(`report-games`),tabIndex:0,children:Q(`table`,{children:[Q(`thead`,{children:Q(`tr`,{children:[Q(`th`,{class:`extra`,children:X(`report-game`)}),Q(`th`,{class:`words`,children:X(`report-players`)}),Q(`th`,{children:X(`report-result`)}),Q(`th`,{children:X(`report-accuracy`)}),p1.map(e=>Q(`th`,{title:X(`report-faults`,{fault:e}),"aria-label":X(`report-faults`,{fault:e}),children:m1[e]},e)),Q(`th`,{class:`extra words`,children:X(`report-course`)}),Q(`th`,{class:`extra words`,children:X(`report-opening`)})]})}),Q(`tbody`,{children:e.map(e=>Q(h2,{...e},e.number))})]})})]})}rg.value=Object.assign({"../../../../locale/messages/de/human.ftl":`### What people of each rating play, and the level that adapts.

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
`,"../../../../locale/messages/de/reasons.ftl":`### Warum ein Zug gut oder schlecht ist.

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
`,"../../../../locale/messages/de/review.ftl":`### Eine geprüfte Partie, ihre Aufgaben und die Offline-Berichte.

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
`,"../../../../locale/messages/de/shell.ftl":`### What surrounds every page, and the board.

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
`,"../../../../locale/messages/de/words.ftl":`### Figuren, Seiten und Varianten, für WORD(). Die Leser werden geduzt.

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
`,"../../../../locale/messages/en/human.ftl":`### What people of each rating play, and the level that adapts.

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
`,"../../../../locale/messages/en/reasons.ftl":`### Why a move is good or bad. Each claim is checked by benchmarks/reasons.py, which must learn any new one.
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
`,"../../../../locale/messages/en/review.ftl":`### A reviewed game, its puzzles, and the offline reports.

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
`,"../../../../locale/messages/en/shell.ftl":`### What surrounds every page, and the board.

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
`,"../../../../locale/messages/en/words.ftl":`### Pieces, sides and variants, for WORD().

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
`,"../../../../locale/messages/es/human.ftl":`### What people of each rating play, and the level that adapts.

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
`,"../../../../locale/messages/es/reasons.ftl":`### Por qué una jugada es buena o mala.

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
`,"../../../../locale/messages/es/review.ftl":`### Una partida revisada, sus problemas y los informes sin conexión.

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
`,"../../../../locale/messages/es/shell.ftl":`### What surrounds every page, and the board.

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
`,"../../../../locale/messages/es/words.ftl":`### Piezas, bandos y variantes, para WORD(). Se tutea al lector.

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
`,"../../../../locale/messages/fr/human.ftl":`### What people of each rating play, and the level that adapts.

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
`,"../../../../locale/messages/fr/reasons.ftl":`### Pourquoi un coup est bon ou mauvais.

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
`,"../../../../locale/messages/fr/review.ftl":`### Une partie analysée, ses problèmes et les rapports hors ligne.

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
`,"../../../../locale/messages/fr/shell.ftl":`### What surrounds every page, and the board.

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
`,"../../../../locale/messages/fr/words.ftl":`### Pièces, camps et variantes, pour WORD(). On tutoie le lecteur.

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
`,"../../../../locale/messages/ru/human.ftl":`### What people of each rating play, and the level that adapts.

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
`,"../../../../locale/messages/ru/reasons.ftl":`### Почему ход хорош или плох.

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
`,"../../../../locale/messages/ru/review.ftl":`### Разбор партии, задачи из неё и отчёты без сервера.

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
`,"../../../../locale/messages/ru/shell.ftl":`### What surrounds every page, and the board.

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
`,"../../../../locale/messages/ru/words.ftl":`### Фигуры, стороны и варианты, для WORD(). Обращение на «ты».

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
`});var _2=JSON.parse(document.getElementById(`data`)?.textContent??``);function e4(e){history.replaceState(null,``,`#${e}`)}function t4({number:e}){switch(_2.page){case`game`:return Q(g0,{report:_2.report,start:{ply:e},onRest:({ply:e})=>e4(e)});case`player`:return Q(p2,{report:_2.report,start:e,onOpen:e4});case`index`:return Q(g2,{games:_2.games,player:_2.player})}}(function(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=b(x,{children:[t]}),a=[],o=[],O(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),se(a,n.__k,o),n.__k.props.children=null})(Q(function(){let e=_2.page===`index`?null:_2.index,t=document.querySelector(`meta[name=generator]`)?.content;return Q(ny,{links:e&&Q(`a`,{href:e,children:X(`report-all-games`)}),children:[Q(t4,{number:Number(f_.value.name)},f_.value.number),Q(`p`,{class:`credit faint`,children:X(`report-credit`,{engine:t})})]})},{}),document.body);